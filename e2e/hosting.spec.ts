import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { build } from 'vite';
import { bytesToFirstHint } from '../bench/download';
import { EDO, expect, FROGS, Game, test } from './game';

test('the Edo problem and a hint take at most 250 kB of gzipped JavaScript', async ({ page }) => {
  expect(await bytesToFirstHint(page, `./#/play/${EDO}`)).toBeLessThanOrEqual(250_000);
});

test('a part that fails to load spoils no other, in any language', async ({ page, game }) => {
  await page.route('**/EditorScreen-*.js', (route) => route.abort());
  await page.goto(`./#/edit/${EDO}`);
  await expect(game.button('Reload')).toBeVisible();
  await game.press('日本語');
  await page.goto('./#/play/chess_1');
  await expect(page.getByRole('alert')).toContainText('「chess」という種類');
  await game.open(FROGS);
  await expect(game.button('解答を見る')).toBeVisible();
});

test('on a slow link the title is shown, and the worker that starts meanwhile is the game’s', async ({
  page,
  game,
}) => {
  const held = [];
  await page.route('**/libraries-*.js', (route) => held.push(route));
  const started = page.waitForEvent('worker');
  await page.goto(`./#/play/${EDO}`, { waitUntil: 'commit' });
  const worker = await started;
  await expect(page.locator('.opening')).toContainText('Pour & Leap');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  expect(await game.hint()).toBe('1.2');
  expect(page.workers()).toHaveLength(1);
  expect(page.workers()[0]).toBe(worker);
});

test('a browser that is too old is told so', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('./');
  await expect(page.getByText('This browser is too old')).toBeVisible();
});

test('the script that says so holds no lookbehind literal, which an old Safari cannot parse', () => {
  expect(readFileSync('scripts/boot.js', 'utf8')).not.toMatch(/\/\(\?<[=!]/);
});

test.describe('from a sub-path of a plain static host', () => {
  test.use({ serviceWorkers: 'allow' });

  let server: ReturnType<typeof createServer>;
  let site = '';

  test.beforeEach(async ({ page }, info) => {
    cpSync('dist', info.outputPath('games/oil'), { recursive: true });
    server = createServer(sirv(info.outputPath(), { dev: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site = `http://127.0.0.1:${server.address().port}/games/oil/`;
    await page.goto(site);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  });

  function stopServer() {
    server.close();
    server.closeAllConnections();
  }

  test.afterEach(stopServer);

  test('after one visit everything works offline, from its own origin alone', async ({ page, game }) => {
    const manifest = await (await page.request.get(`${site}manifest.webmanifest`)).json();
    expect(manifest.display).toBe('standalone');
    for (const { src } of manifest.icons) expect((await page.request.get(site + src)).ok()).toBe(true);
    await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
      'content',
      /^default-src 'self';/,
    );

    expect((await page.request.get(`${site}preview.png`)).ok()).toBe(true);

    stopServer();
    const strays = [];
    page.on('request', (request) => request.url().startsWith(site) || strays.push(request.url()));
    page.on('console', (message) => message.type() === 'error' && strays.push(message.text()));
    await page.reload();
    await page.goto(`${site}#/play/${EDO}`);
    await game.play(await game.hint());
    await page.goto(`${site}#/explore/${FROGS}/breadth`);
    await expect(page.getByRole('slider')).toBeVisible();
    await page.goto(`${site}#/edit/${FROGS}`);
    await expect(page.getByRole('status')).toContainText('15 moves at best');
    for (const [language, goal] of [
      ['日本語', '目標'],
      ['中文', '目标'],
    ]) {
      await game.press(language);
      await expect(game.field(goal)).toBeVisible();
    }
    expect(strays).toEqual([]);
    await page.goto(`${site}licences.txt`);
    for (const name of ['react-dom', 'comlink', 'workbox-precaching', 'fraunces', 'source-sans-3'])
      await expect(page.locator('body')).toContainText(name);
  });

  test('the host’s other pages are left to it, and a missing slash is added', async ({ page, game }, info) => {
    writeFileSync(info.outputPath('games/oil/about.html'), '<h1>About the host</h1>');
    await page.goto(`${site}about.html`);
    await expect(page.getByRole('heading')).toHaveText('About the host');
    await page.goto(`${site.slice(0, -1)}#/play/${EDO}`);
    await expect(game.board).toHaveAttribute('data-optimal', '26');
  });

  test('a release is found on coming back, waits for the player, and reaches every tab', async ({
    page,
    game,
    context,
  }, info) => {
    const other = new Game(await context.newPage());
    await other.page.goto(`${site}#/`);
    await page.goto(`${site}#/play/${EDO}`);
    await game.play('1.2');
    await buildAnotherRelease(info.outputPath('games/oil'));
    const isNew = (tab) => tab.evaluate(() => globalThis.isAnotherRelease === true);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByRole('alert')).toContainText('A new version is ready');
    await game.play('1.3');
    expect(await isNew(page)).toBe(false);
    await Promise.all([page.waitForEvent('load'), game.press('Update')]);
    await game.expectAt('12-10-10-0-0', 2);
    await expect(page.getByRole('alert')).toHaveCount(0);

    // The other tab still runs the old release, whose solver is gone.
    await other.page.locator('[data-next]').click();
    await expect(other.button('Reload')).toBeVisible();
    expect([await isNew(page), await isNew(other.page)]).toEqual([true, false]);
    await Promise.all([other.page.waitForEvent('load'), other.press('Update')]);
    await expect(other.board).toHaveAttribute('data-optimal', '26');
    expect(await isNew(other.page)).toBe(true);
  });
});

/** Replaces a site with a real build in which every script, the worker included, has other contents and another name. */
async function buildAnotherRelease(outDir) {
  const rolldownOptions = { output: { intro: 'globalThis.isAnotherRelease = true;' } };
  await build({
    logLevel: 'error',
    build: { outDir, emptyOutDir: true, rolldownOptions },
    worker: { rolldownOptions },
  });
}
