import { readFileSync } from 'node:fs';
import { EDO, expect, FROGS, frogRoute, Game, TEN, TEN_IN_NINE, TEN_IN_TEN, test } from './game';

const VERSION_1 = JSON.parse(readFileSync(new URL('../src/testing/saves/version-1.json', import.meta.url), 'utf8'));

const storage = (page) => page.evaluate(() => ({ ...localStorage }));

async function store(page, entries) {
  await page.goto('./icon.svg');
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
}

async function expectHomeStars(page, id, stars) {
  await page.goto('./#/');
  await expect(page.locator(`.chapter [href="#/play/${id}"] .stars`)).toHaveAttribute(
    'aria-label',
    `${stars} of 3 stars`,
  );
}

test('a reload in mid-game keeps the moves, the redo moves and the standing', async ({ page, game }) => {
  await game.open(TEN);
  await game.hint();
  await game.play('1.2-2.3-3.1');
  await game.press('Undo');
  await page.reload();
  await game.expectAt('3-4-3', 2);
  await game.press('Redo');
  await page.goto('./#/');
  await page.getByRole('link', { name: /^Continue/ }).click();
  await game.play(TEN_IN_NINE.slice(12));
  await game.expectStars(1);
});

test('a version-1 save opens whole', async ({ page, game }) => {
  await store(page, VERSION_1);
  await expectHomeStars(page, TEN, 2);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('.own a')).toHaveAttribute('href', '#/play/pour_9-4-3_9-0-0_any-2');
  await game.open(EDO);
  await game.expectAt('22-10-0-0-0', 1);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await storage(page)).toEqual(VERSION_1);
  await game.press('Redo');
  await game.expectAt('15-10-0-0-7', 2);
  for (let undos = 0; undos < 3; undos++) await game.press('Undo');
  await game.expectAt('25-0-0-0-7', 1);
  await expect(page.locator('.standing')).toHaveText('with help');
  await game.open(FROGS);
  await game.expectAt('AAoABBB', 1);
  await game.press('Redo');
  await game.press('Redo');
  await game.expectAt('AAABoBB', 1);
});

for (const damage of ['{"moves":"1.2', '{"moves":"2.1","cursor":1,"standing":"own","earlier":[],"later":[],"at":1}']) {
  test(`the damaged entry ${damage} costs only itself, and is set aside`, async ({ page, game }) => {
    await store(page, { ...VERSION_1, [`pour-and-leap:game:${EDO}`]: damage });
    await game.open(EDO);
    await expect(page.getByRole('alert')).toContainText('set aside');
    await game.play('1.3');
    expect(Object.values(await storage(page))).toContain(damage);
    await expectHomeStars(page, TEN, 2);
  });
}

test('a save from a newer version is left untouched', async ({ page, game }) => {
  const newer = { 'pour-and-leap:version': '4', [`pour-and-leap:game:${TEN}`]: 'another format' };
  await store(page, newer);
  await game.open(TEN);
  await expect(page.getByRole('alert')).toContainText('newer version');
  await game.play(TEN_IN_NINE);
  await game.expectStars(3);
  expect(await storage(page)).toEqual(newer);
});

for (const [trouble, cause] of Object.entries({
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage', 'caches', 'BroadcastChannel'])
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
})) {
  test(`with storage ${trouble} the game plays on, says so once, and asks before a reload`, async ({ page, game }) => {
    await page.addInitScript(cause);
    await game.open(TEN);
    await game.play('1.2');
    await expect(page.getByRole('alert')).toContainText('can’t save');
    await game.press('Dismiss');
    await game.play(TEN_IN_NINE.slice(4));
    await expectHomeStars(page, TEN, 3);
    await expect(page.getByRole('alert')).toHaveCount(0);

    await page.route('**/EditorScreen-*.js', (route) => route.abort());
    await page.goto('./#/new/pour');
    await game.press('Reload');
    const [download] = await Promise.all([page.waitForEvent('download'), game.press('Export a copy')]);
    expect(readFileSync(await download.path(), 'utf8')).toContain(`best:${TEN}`);
    const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
    expect(question.type()).toBe('beforeunload');
    await question.accept();
  });
}

test('two tabs keep each other’s progress, and the better score', async ({ page, game, context }) => {
  const other = new Game(await context.newPage());
  await game.open(TEN);
  await other.open(TEN);
  await game.play(TEN_IN_NINE);
  await other.play(TEN_IN_TEN);
  await other.expectStars(2);

  await game.open(EDO);
  await other.open(EDO);
  await game.play('1.2-1.3');
  await other.play('1.5');
  await game.open(FROGS);
  await game.play('3.4');
  await other.page.close();

  await page.reload();
  await game.expectAt('AAoABBB', 1);
  await game.open(EDO);
  await game.expectAt('25-0-0-0-7', 1);
  await game.press('Undo');
  await game.press('Undo');
  await game.expectAt('12-10-10-0-0', 2);
  await expectHomeStars(page, TEN, 3);
});

test('exported progress survives a Windows editor and merges by best result', async ({ page, game }) => {
  await game.open(TEN);
  await game.play(TEN_IN_TEN);
  await game.open(FROGS);
  await game.play(frogRoute('frogs-white-first'));
  await game.press('Settings');
  const [download] = await Promise.all([page.waitForEvent('download'), game.press('Export progress')]);
  const text = `\ufeff${readFileSync(await download.path(), 'utf8').replaceAll('\n', '\r\n')}`;

  for (const encoding of ['utf8', 'utf16le']) {
    await store(page, {});
    await page.evaluate(() => localStorage.clear());
    await game.open(TEN);
    await game.play(TEN_IN_NINE);
    await game.press('Settings');
    await page
      .locator('[type="file"]')
      .setInputFiles({ name: 'progress.json', mimeType: 'text/plain', buffer: Buffer.from(text, encoding) });
    await expect(page.getByRole('alert')).toContainText('New or better entries: 1.');
    await game.press('Close');
    await expectHomeStars(page, TEN, 3);
    await expectHomeStars(page, FROGS, 3);
  }
});

test('a wrong file changes nothing and says why', async ({ page, game }) => {
  await store(page, VERSION_1);
  await page.goto('./');
  await game.press('Settings');
  for (const [text, reason] of [
    ['shopping list', 'cannot be read as JSON'],
    ['{"name":"other"}', 'not a progress file of this game'],
    ['{"app":"pour-and-leap","version":4}', 'newer version'],
    [`{"app":"pour-and-leap","version":1,"entries":{"best:${TEN}":{"moves":1,"stars":9}}}`, 'damaged'],
  ]) {
    await page
      .locator('[type="file"]')
      .setInputFiles({ name: 'wrong.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  expect(await storage(page)).toEqual(VERSION_1);
});

test('an import on a phone says so in view, and shows on Home at once', async ({ page, game }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./');
  await game.press('Settings');
  await expect(page.getByRole('dialog').getByRole('button', { name: '日本語' })).toBeVisible();
  const file = { app: 'pour-and-leap', version: 3, entries: { 'own:pour_9-4-3_9-0-0_any-2': { at: 1 } } };
  await page
    .locator('[type="file"]')
    .setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer: Buffer.from(JSON.stringify(file)) });
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.own a')).toHaveCount(1);
});

test('erasing needs a second, separate press, and reaches other tabs and the solver’s cache', async ({
  page,
  game,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const pupils = { 'pour-and-leap:in:pupils:pupils:KX3FD2I': '{"seats":["Ann"]}' };
  await store(page, { ...VERSION_1, ...pupils });
  const other = new Game(await context.newPage());
  await other.open(EDO);
  await page.goto('./');
  await page.evaluate(() => caches.open('pour-and-leap-solved').then((cache) => cache.put('search', new Response(''))));
  await game.press('Settings');
  await game.press('Erase progress');
  const [first, second] = await Promise.all(['Erase progress', 'Erase'].map((name) => game.button(name).boundingBox()));
  expect(second.x).toBeGreaterThan(first.x + first.width);
  await Promise.all([page.waitForEvent('load'), game.press('Erase')]);
  await other.expectAt('32-0-0-0-0', 0);
  // The other tab's solver may have opened the cache afresh.
  expect(await page.evaluate(() => caches.match('search').then(Boolean))).toBe(false);
  const left = Object.keys(await storage(page)).filter((key) => !/:(version|setting)/.test(key));
  expect(left).toEqual(Object.keys(pupils));
});
