import type { NetworkInterfaceInfo } from 'node:os';

/** The names that systems give to the interfaces of containers, virtual machines and VPNs, which no pupil can reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp)|vmnet|vmware|vbox|virtual|tailscale|zerotier|vpn/i;
const PRIVATE = /^(10|172\.(1[6-9]|2\d|3[01])|192\.168)\./;
/** An interface gives itself such an address when it has found no network. */
const SELF_ASSIGNED = /^169\.254\./;
/** VirtualBox's own network. On Windows its interface has a name like any other. */
const VIRTUAL_BOX = '192.168.56.1';

/** This machine's IPv4 addresses, with the one that other devices in the room can most likely reach first. */
export function addressesToShare(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
        .map(({ address }) => ({
          address,
          isVirtual: VIRTUAL.test(name) || address === VIRTUAL_BOX,
          isPublic: !PRIVATE.test(address),
        })),
    )
    .sort(
      (one, other) => Number(one.isVirtual) - Number(other.isVirtual) || Number(one.isPublic) - Number(other.isPublic),
    )
    .map(({ address }) => address);
}
