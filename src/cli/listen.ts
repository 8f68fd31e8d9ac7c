import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

const PATIENCE_MS = 2000;

export interface Hosts {
  /** The address to listen on, which may stand for all of this machine's. */
  readonly host: string;
  /** The address that browsers are given. */
  readonly shown: string;
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** The game's address once the server listens on the port, or null if the port is taken. */
export async function listen(server: Server, { host, shown }: Hosts, port: number): Promise<string | null> {
  // A game that serves this machine alone keeps the port from "all addresses", but leaves it free on the shared one.
  for (const tried of new Set([host, shown])) {
    try {
      await once(server.listen(port, tried), 'listening');
      return urlOf(shown, (server.address() as AddressInfo).port);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE') throw new Error(`Cannot listen on ${tried}, port ${port} (${code}).`);
    }
  }
  return null;
}

async function isGameAt(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}manifest.webmanifest`, {
      redirect: 'error',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return (await response.json()).name === 'Pour & Leap';
  } catch {
    return false;
  }
}

/**
 * The address of the first port that is free, where the server then listens, or that has the game already. Progress
 * belongs to an address, so a second server on another port would seem to have lost it.
 */
export async function listenOrFind(server: Server, hosts: Hosts, ports: readonly number[]): Promise<string | null> {
  for (const port of ports) {
    const url = urlOf(hosts.shown, port);
    if ((await listen(server, hosts, port)) || (await isGameAt(url))) return url;
    console.log(`Another program has port ${port}. Progress is saved per address, so it starts afresh on the next.`);
  }
  return null;
}
