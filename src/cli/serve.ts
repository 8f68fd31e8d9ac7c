import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { addressesToShare } from './network';

const USUAL_PORT = 4826;
const PORTS_TO_TRY = 20;
const THIS_MACHINE = '127.0.0.1';
const EVERY_ADDRESS = '0.0.0.0';

export interface ServeOptions {
  /** Null to take the usual port, or the next free one. */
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

  const site = fileURLToPath(new URL('../dist', import.meta.url));
  const server = createServer(sirv(site, { dev: true, etag: true, gzip: true }));
  const lastPort = port ?? USUAL_PORT + PORTS_TO_TRY;
  for (let tried = port ?? USUAL_PORT; !server.listening; tried++) {
    try {
      await once(server.listen(tried, host), 'listening');
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE') throw new Error(`Cannot listen on ${host}, port ${tried} (${code}).`);
      if (tried === lastPort) throw new Error(`Port ${tried} is already in use. Choose another with --port.`);
      console.log(
        `Port ${tried} is in use; trying the next. Progress is saved per address, so it will start afresh there.`,
      );
    }
  }
  const address = `http://${shown.includes(':') ? `[${shown}]` : shown}:${(server.address() as AddressInfo).port}/`;
  console.log(`Pour & Leap is at ${address}`);
  if (share) printInvitation(address, others);
  if (open) openBrowser(address);
}

function printInvitation(address: string, otherHosts: readonly string[]): void {
  // The blocks are the code's light squares, so it is printed white on black whatever the terminal's own colours.
  const lines = renderUnicodeCompact(address, { border: 2 }).split('\n');
  console.log(lines.map((line) => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line)).join('\n'));
  console.log('Any device on this network can open it while this command runs. Allow that, if a firewall asks.');
  if (otherHosts.length > 0) console.log(`If it does not open, add --host with one of: ${otherHosts.join(', ')}`);
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in your browser.'))
    .unref();
}
