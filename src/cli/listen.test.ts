import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { listen, listenOrFind } from './listen';
import { siteServer } from './site';

const HERE = { host: '127.0.0.1', shown: '127.0.0.1' };

const folder = mkdtempSync(join(tmpdir(), 'pour-and-leap-'));
writeFileSync(join(folder, 'index.html'), 'the whole page');
writeFileSync(join(folder, 'manifest.webmanifest'), '{"name":"Pour & Leap"}');
afterAll(() => rmSync(folder, { recursive: true }));

async function started(server) {
  onTestFinished(() => void server.close().closeAllConnections());
  const url = await listen(server, HERE, 0);
  return { url, port: server.address().port };
}

test('a second start passes over another program, and finds the game that is running', async () => {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  const other = await started(createServer((_, response) => response.end('{"name":"Another"}')));
  const first = await started(siteServer(folder));
  const second = siteServer(folder);
  expect(await listenOrFind(second, HERE, [other.port, first.port])).toBe(first.url);
  expect(second.listening).toBe(false);
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(`port ${other.port}`));
});

test.each([
  ['/', 'Range: bytes=5-2', 200],
  ['/', 'Range: bytes=a-', 200],
  ['/%00', 'Accept: */*', 404],
  ['/%E0%A4%A', 'Accept: */*', 404],
  ['/', 'no header at all', 400],
])('the server outlives a request for %s with "%s"', async (path, header, status) => {
  const { url, port } = await started(siteServer(folder));
  const socket = connect(port, HERE.host);
  socket.write(`GET ${path} HTTP/1.1\r\nHost: here\r\n${header}\r\n\r\n`);
  expect(String(await once(socket, 'data'))).toContain(`HTTP/1.1 ${status}`);
  expect(await (await fetch(url)).text()).toBe('the whole page');
});
