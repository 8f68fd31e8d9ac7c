import { expect, test } from 'vitest';
import { addressesToShare } from './network';

const at = (address) => [
  { address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: address === '127.0.0.1' },
];
const lo = at('127.0.0.1');

test.each([
  ['10.2.0.7', { lo, docker0: at('172.17.0.1'), 'br-5f1c': at('192.168.48.1'), wlp2s0: at('10.2.0.7') }],
  ['192.168.1.20', { lo, utun3: at('10.8.0.2'), en0: [...at('fe80::1'), ...at('192.168.1.20')] }],
  [
    '172.20.1.9',
    {
      'vEthernet (WSL)': at('172.28.0.1'),
      'VMware Network Adapter VMnet8': at('192.168.80.1'),
      'Ethernet 2': at('192.168.56.1'),
      Ethernet: at('169.254.3.4'),
      'Wi-Fi': at('172.20.1.9'),
    },
  ],
  ['192.168.0.4', { eth0: at('203.0.113.5'), wlan0: at('192.168.0.4') }],
  ['203.0.113.5', { tailscale0: at('100.64.0.3'), docker0: at('172.17.0.1'), eth0: at('203.0.113.5') }],
  [undefined, { lo, eth0: at('169.254.3.4'), wlan0: at('fe80::1') }],
])('shares on %s', (address, interfaces) => expect(addressesToShare(interfaces)[0]).toBe(address));
