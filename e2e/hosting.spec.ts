import { once } from 'node:events';
import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { bytesToFirstHint } from '../bench/download';
import { EDO, expect, FROGS, test } from './game';

test('the Edo problem and a hint take at most 220 kB of gzipped JavaScript', async ({ page }) => {
  expect(await bytesToFirstHint(page, `./#/play/${EDO}`)).toBeLessThanOrEqual(220_000);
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

test('a browser that is too old is told so', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('./');
  await expect(page.getByText('This browser is too old')).toBeVisible();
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
  });

  test('the host’s other pages are left to it, and a missing slash is added', async ({ page, game }, info) => {
    writeFileSync(info.outputPath('games/oil/about.html'), '<h1>About the host</h1>');
    await page.goto(`${site}about.html`);
    await expect(page.getByRole('heading')).toHaveText('About the host');
    await page.goto(`${site.slice(0, -1)}#/play/${EDO}`);
    await expect(game.board).toHaveAttribute('data-optimal', '26');
  });

  test('an update is offered, and waits for the player', async ({ page, game }, info) => {
    await page.goto(`${site}#/play/${EDO}`);
    await game.play('1.2');
    appendFileSync(info.outputPath('games/oil/sw.js'), '\n// a newer release');
    await page.evaluate(async () => {
      window.isFirstLoad = true;
      await (await navigator.serviceWorker.ready).update();
    });
    await expect(page.getByRole('alert')).toContainText('A new version is ready');
    await game.play('1.3');
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);
    await Promise.all([page.waitForEvent('load'), game.press('Update')]);
    await game.expectAt('12-10-10-0-0', 2);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
