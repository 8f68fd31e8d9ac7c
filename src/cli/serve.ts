import { spawn } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { correction, generate } from 'lean-qr';
import { range } from '../core/numbers';
import { listen, listenOrFind } from './listen';
import { addressesToShare } from './network';
import { siteServer } from './site';

const USUAL_PORTS = range(20).map((index) => 4826 + index);
const THIS_MACHINE = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';

export interface ServeOptions {
  /** Null to take the first of the usual ports that no other program has. */
  readonly port: number | null;
  /** Null for this machine alone or, when sharing, for all of its addresses. */
  readonly host: string | null;
  readonly share: boolean;
  readonly open: boolean;
}

export async function serve({ port, host: given, share, open }: ServeOptions): Promise<void> {
  const host = given ?? (share ? EVERY_ADDRESS : THIS_MACHINE);
  const [shown, ...others] = share && host === EVERY_ADDRESS ? addressesToShare(networkInterfaces()) : [host];
  if (!shown)
    throw new Error('This computer is on no network, so there is nobody to share with. Connect it, and try again.');

  const server = siteServer(fileURLToPath(new URL('../dist', import.meta.url)));
  const hosts = { host, shown };
  const address = await (port === null ? listenOrFind(server, hosts, USUAL_PORTS) : listen(server, hosts, port));
  if (!address) throw new Error(`Port ${port ?? USUAL_PORTS[0]} is already in use. Choose another with --port.`);
  console.log(`Pour & Leap is ${server.listening ? '' : 'already running '}at ${address}`);
  if (share) printInvitation(address, others);
  if (open) openBrowser(address);
}

function printInvitation(address: string, otherHosts: readonly string[]): void {
  // The blocks are the code's light squares, so it is printed white on black whatever the terminal's own colours.
  const lines = generate(address, { minCorrectionLevel: correction.L })
    .toString({ on: '  ', off: '██', pad: 2 })
    .trimEnd()
    .split('\n');
  console.log(lines.map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line)).join('\n'));
  console.log('Any device on this network can open it while it is served. Allow that, if a firewall asks.');
  console.log('Browsers keep work under this address, which the network may change. Export it before you stop.');
  if (otherHosts.length > 0) console.log(`If it does not open, add --host with one of: ${otherHosts.join(', ')}`);
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in your browser.'))
    .unref();
}
