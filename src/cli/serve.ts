import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import compression from '@polka/compression';
import sirv from 'sirv';

const USUAL_PORT = 4826;
const PORTS_TO_TRY = 20;

export interface ServeOptions {
  /** Null to take the usual port, or the next free one. */
  readonly port: number | null;
  readonly host: string;
  readonly open: boolean;
}

export async function serve({ port, host, open }: ServeOptions): Promise<void> {
  const site = fileURLToPath(new URL('../dist', import.meta.url));
  const [compress, sendFile] = [compression(), sirv(site, { dev: true, etag: true })];
  const server = createServer((request, response) => compress(request, response, () => sendFile(request, response)));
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
  const address = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Pour & Leap is at ${address}`);
  if (open) openBrowser(address);
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in your browser.'))
    .unref();
}
