import { execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';

const ONE_A_SIDE = '{"id":"leap_AoB_BoA","optimal":3,"solutions":"2","moves":["1.2","3.1","2.3"]}';

const run = (args, input) => spawnSync('node', ['bin/pour-and-leap.js', ...args], { input, encoding: 'utf8' });

test('solve prints a table, or JSON, and takes a link for an id', () => {
  expect(run(['solve', 'pour_5-3_5-0_2-3']).stdout).toBe(
    'pour_5-3_5-0_2-3\n1 move at best, with 1 shortest solution.\n    5  3\n0:  5  0\n1:  2  3\n\n',
  );
  expect(
    run(['solve', '--json', 'https://example.org/a/#/play/leap_AoB_BoA/1.2', 'pour_10-6-4_10-0-0_any-5']),
  ).toMatchObject({
    status: 0,
    stdout: `${ONE_A_SIDE}\n{"id":"pour_10-6-4_10-0-0_any-5","optimal":null,"solutions":"0","moves":[]}\n`,
  });
});

test('a list from Windows is read, and one bad line does not stop the rest', () => {
  const list = '\ufeff pour_3 \r\n\r\n\tleap_AoB_BoA\r\n';
  for (const input of [list, Buffer.from(list, 'utf16le')]) {
    expect(run(['solve', '--json', '-'], input)).toMatchObject({
      status: 2,
      stdout: `{"id":"pour_3","error":"The start is missing."}\n${ONE_A_SIDE}\n`,
    });
  }
});

test('what cannot be done is refused in a sentence', ({ baseURL }) => {
  for (const [args, message] of [
    [['solve', 'pour_997-887-773-661-557-443-331-211_0-0-0-0-0-0-0-0_sum-4860_tap_drain'], 'more than 7 moves'],
    [['solve'], 'needs a puzzle id'],
    [['--port', 'abc'], '--port takes a number'],
    [['--port', new URL(baseURL).port, '--no-open'], 'already in use'],
    [['--loud'], 'Unknown option'],
  ]) {
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
  expect(run(['--help']).stdout).toContain('Usage');
  expect(run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('a failed write is an error', () => {
  test.skip(!existsSync('/dev/full'), 'This system has no full device');
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  expect(
    spawnSync('node', ['bin/pour-and-leap.js', 'solve', 'leap_AoB_BoA'], { stdio, encoding: 'utf8' }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('could not be written'),
  });
});

test('answers come as the ids do, and stop when nobody reads them', async () => {
  const solver = spawn('node', ['bin/pour-and-leap.js', 'solve', '--json', '-']);
  solver.stdin.write('leap_AoB_BoA\n');
  expect(String(await once(solver.stdout, 'data'))).toBe(`${ONE_A_SIDE}\n`);
  await once(solver.stdout.destroy(), 'close');
  // Standard input stays open, so only the broken pipe can end the command.
  solver.stdin.write('leap_AoB_BoA\n');
  expect(await once(solver, 'exit')).toEqual([0, null]);
});

test('a huge line is refused briefly', () => {
  const { stdout } = run(['solve', '--json', '-'], `${'a'.repeat(20_000_000)}\nleap_AoB_BoA`);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^\{"id":"a{40}…","error":".{10,100}"\}$/),
    ONE_A_SIDE,
    '',
  ]);
});

const TYPED_USE = `import { parsePuzzle, type Solution, solve } from 'pour-and-leap';
const puzzle = parsePuzzle('leap_AoB_BoA');
const result = 'error' in puzzle ? puzzle : solve(puzzle);
export const moves: Solution['moves'] = 'error' in result ? [] : result.moves;
// @ts-expect-error
solve(3);`;

/** Runs the example in the docs as it stands and bundled for a browser, and checks a typed use. */
async function expectLibraryIn(folder) {
  const [, example] = /```js\r?\n(.*?)```/s.exec(readFileSync('docs/developers/library.md', 'utf8'));
  const promised = [...example.matchAll(/\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
  writeFileSync(join(folder, 'example.mjs'), example);
  const lib = { entry: 'example.mjs', formats: ['iife'], name: 'example', fileName: () => 'bundle.js' };
  await build({ root: folder, configFile: false, logLevel: 'error', build: { lib } });
  for (const script of ['example.mjs', 'dist/bundle.js']) {
    expect(execFileSync('node', [script], { cwd: folder, encoding: 'utf8' })).toBe(promised);
  }
  writeFileSync(join(folder, 'typed.mts'), TYPED_USE);
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'typed.mts'];
  expect(spawnSync('node', tsc, { cwd: folder, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
}

/** On Windows, npm and the commands that it installs are scripts, which only a shell can start. */
const inShell = (cwd, ...words) => execSync(words.join(' '), { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

const SOURCES = {
  // Packed from a copy, because packing rebuilds the site that the other tests are using.
  'a packed file': (folder) => {
    for (const part of ['package.json', 'bin', 'build', 'dist'])
      cpSync(part, join(folder, 'copy', part), { recursive: true });
    const npm = (...args) => inShell(join(folder, 'copy'), 'npm', ...args);
    npm('pkg', 'delete', 'scripts.prepare');
    return join(folder, 'copy', npm('pack'));
  },
  'a git URL': () => `git+${pathToFileURL(process.cwd())}`,
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it solves, serves and can be imported`, async ({ request }) => {
    test.skip(name === 'a git URL' && !existsSync('.git'), 'This is no git checkout');
    test.setTimeout(300_000);
    const folder = mkdtempSync(join(tmpdir(), 'pour-and-leap-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    inShell(folder, 'npm', 'install', '--prefer-offline', '--no-audit', `"${sourceIn(folder)}"`);
    expect(inShell(folder, join('node_modules', '.bin', 'pour-and-leap'), 'solve', '--json', 'leap_AoB_BoA')).toBe(
      ONE_A_SIDE,
    );

    await expectLibraryIn(folder);
    expect(readFileSync(join(folder, 'node_modules/pour-and-leap/build/licences.txt'), 'utf8')).toContain('sirv');

    const server = spawn('node', ['node_modules/pour-and-leap/bin/pour-and-leap.js', '--port', '0', '--no-open'], {
      cwd: folder,
    });
    try {
      const [printed] = await once(server.stdout, 'data');
      const page = await request.get(/http\S+/.exec(printed)[0]);
      expect(await page.text()).toContain('assets/index-');
    } finally {
      server.kill();
      rmSync(folder, { recursive: true });
    }
  });
}
