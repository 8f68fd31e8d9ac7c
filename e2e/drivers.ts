// Playwright cannot drive Debian's WebKit, nor send touches to a stock Firefox. Both speak WebDriver themselves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findWebKit, firefoxOptions } from '../scripts/browsers.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Starts a program in a process group of its own, and connects once it listens. */
async function start(command, args, port) {
  const { pid } = spawn(command, args, { stdio: 'ignore', detached: true });
  const stop = () => process.kill(-pid);
  let socket = null;
  await expect(async () => {
    socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
  }).toPass({ timeout: 60_000, intervals: [200] });
  return { socket, stop };
}

export async function startWebKit() {
  const { driver, browser } = findWebKit();
  const port = await freePort();
  const { socket, stop } = await start(
    'xvfb-run',
    ['-a', 'dbus-launch', '--exit-with-session', driver, `--port=${port}`],
    port,
  );
  socket.destroy();
  async function post(path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary: browser, args: ['--automation'] } };
  const { sessionId } = await post('', { capabilities: { alwaysMatch } });
  const paths = { Navigate: 'url', ExecuteScript: 'execute/sync', PerformActions: 'actions' };
  return new Driver((command, body) => post(`/${sessionId}/${paths[command]}`, body), 'mouse', stop);
}

/** Over Marionette, whose messages are `length:json`. */
export async function startFirefox(profile) {
  const { executablePath, firefoxUserPrefs } = firefoxOptions();
  const port = await freePort();
  const preferences = Object.entries({ ...firefoxUserPrefs, 'marionette.port': port });
  mkdirSync(profile, { recursive: true });
  writeFileSync(
    join(profile, 'user.js'),
    preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`).join('\n'),
  );
  const { socket, stop } = await start(executablePath, ['--headless', '--marionette', '--profile', profile], port);
  const chunks = socket[Symbol.asyncIterator]();
  async function receive() {
    let bytes = Buffer.alloc(0);
    const bodyAt = () => bytes.indexOf(':') + 1;
    while (bodyAt() === 0 || bytes.length < bodyAt() + Number.parseInt(bytes.toString(), 10))
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
    return JSON.parse(bytes.subarray(bodyAt()).toString());
  }
  async function send(command, body) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, reply] = await receive();
    if (error) throw new Error(JSON.stringify(error));
    return reply.value;
  }
  await receive();
  await send('NewSession', {});
  return new Driver(send, 'touch', () => {
    socket.destroy();
    stop();
  });
}

class Driver {
  constructor(send, pointerType, stop) {
    Object.assign(this, { send, pointerType, stop });
  }

  goto(url) {
    return this.send('Navigate', { url });
  }

  run(work, ...args) {
    return this.send('ExecuteScript', { script: `return (${work})(...arguments)`, args });
  }

  sees(selector, isThere = true) {
    const look = () => this.run((wanted) => document.querySelector(wanted) !== null, selector);
    return expect.poll(look, { message: selector, intervals: [30] }).toBe(isThere);
  }

  tapAt(x, y) {
    const actions = [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return this.send('PerformActions', {
      actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: this.pointerType }, actions }],
    });
  }

  /** Waits until the element would take the tap. */
  async tap(selector) {
    const middleOf = (wanted) => {
      const element = document.querySelector(wanted);
      element?.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
      const middle = [x + width / 2, y + height / 2].map(Math.round);
      return element?.contains(document.elementFromPoint(...middle)) ? middle : null;
    };
    let middle = null;
    await expect
      .poll(async () => (middle = await this.run(middleOf, selector)), { message: selector, intervals: [30] })
      .not.toBeNull();
    await this.tapAt(...middle);
  }
}
