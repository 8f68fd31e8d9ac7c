import { readFileSync } from 'node:fs';
import { solve } from '../build/library.js';
import { EDO, expect, FROGS, test } from './game';

const VERSION_1 = JSON.parse(readFileSync(new URL('../src/testing/saves/version-1.json', import.meta.url), 'utf8'));
const MONDAY = new Date(2026, 11, 28, 12);

async function win(game) {
  await expect(game.board).toHaveAttribute('data-optimal');
  const id = await game.board.getAttribute('data-puzzle');
  await game.play((await solve(id)).moves.join('-'));
  await expect(game.result).toBeVisible();
  return id;
}

const expectStreak = (page, days) => expect(page.locator('[data-streak]')).toHaveAttribute('data-streak', String(days));

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test('the first screen holds the player’s place, the next level, the daily and the showpieces', async ({
    page,
    game,
  }) => {
    await page.clock.setSystemTime(MONDAY);
    await page.goto('./');
    const famous = [`play/${EDO}`, `play/${FROGS}`, `watch/${EDO}`].map((path) => `[href="#/${path}"]`);
    for (const selector of ['.stop[aria-current]', '[data-next]', '[data-daily]', ...famous])
      await expect(page.locator(selector).first()).toBeInViewport({ ratio: 1 });
    await page.locator('[data-next]').click();
    await win(game);
    await game.press('Add sound');
    await expect(game.button('Mute')).toBeVisible();
    await page.goBack();
    await expect(page.locator('[data-next]')).toContainText('Half and half');
    await expect(page.getByRole('img', { name: '1 of 7 solved' })).toBeVisible();
  });

  test('the road opens at the player’s place, past a finished chapter, and Back finds it as it was', async ({
    page,
    game,
  }) => {
    await page.goto('./');
    const stops = page.locator('a[data-optimal]');
    await expect(stops).toHaveCount(63);
    await stops.evaluateAll((all) => {
      for (const { hash, dataset } of all.slice(0, 12))
        localStorage[`pour-and-leap:best:${hash.slice(7)}`] = `{"moves":${dataset.optimal},"stars":3}`;
    });
    await page.reload();
    await expect(stops.nth(12)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.reward')).toHaveCount(1);

    const level = stops.filter({ hasText: 'The necklace' });
    await level.scrollIntoViewIfNeeded();
    const { x } = await level.boundingBox();
    await level.click();
    await game.play('4.5');
    await page.getByRole('link', { name: 'Back to the puzzles' }).click();
    await expect(level).toContainText('1 move in');
    expect((await level.boundingBox()).x).toBeCloseTo(x, -1);
  });

  test('puzzles from links are listed apart, and a removed one is offered no more', async ({ page, game }) => {
    await game.open('pour_11-7-3_11-0-0_any-5');
    await win(game);
    await game.open('pour_11-7-3_11-0-0_any-6');
    await game.play('1.2');
    await page.goto('./#/');
    await expect(page.locator('.own a')).toHaveText([/1 move in/, /\(2\).*exactly 5/]);
    await expect(page.locator('.own').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    const removeButtons = page.getByRole('button', { name: /^Remove/ });
    await expect(removeButtons.last()).toHaveAccessibleName(/\(2\)$/);
    await removeButtons.first().click();
    await expect(page.locator('[data-next]')).toContainText('Your first pour');
    await game.press('Undo');
    await expect(page.locator('[data-next]')).toContainText('1 move in');
  });
});

test('a level has its task and its setting, and can be played if that fails to load', async ({ page, game }) => {
  await game.open('pour_40-40-5-4_40-40-0-0_x-x-2-2');
  await expect(page.locator('.goal')).toContainText('2 quarts of milk');
  await expect(game.board.locator('.milk')).not.toHaveCount(0);
  await page.route('**/settings-*.js', (route) => route.abort());
  await page.reload();
  await game.play('1.3');
  await expect(game.board.locator('.oil')).not.toHaveCount(0);
});

test('a new puzzle opens under its own id, and its result offers another', async ({ page, game }) => {
  await page.goto('./');
  await game.press('New puzzle: Leap');
  const id = await win(game);
  await expect(page).toHaveURL(new RegExp(`#/play/${id}$`));
  await game.press('Another');
  await expect(game.board).not.toHaveAttribute('data-puzzle', id);
  await expect(game.board).toHaveAttribute('data-puzzle', /^leap_[ABo]+_[ABo]+$/);
});

test('the daily’s result tells of help and restarts, and its link is the daily', async ({ page, game, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setSystemTime(MONDAY);
  await page.goto('./');
  await page.locator('[data-daily]').click();
  await game.play(await game.hint());
  await game.press('Restart');
  await game.press('More');
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.locator('main:not(.play) .back-link').click();
  await game.play('1.2-2.1');
  const id = await win(game);
  await expect(page).toHaveURL(/#\/daily$/);
  await game.press('Copy my result');
  await expect(page.getByText('Copied')).toBeVisible();
  const link = `${page.url()}/2026-12-28`;
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Pour & Leap No. 4 · 2026-12-28',
    '🟧🟩🟩🟩🟩🟩🟩🟩',
    '8 moves · help ×1 · 1 restart',
    link,
  ]);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await game.expectAt('14-0-0', 0);
  expect(await win(game)).toBe(id);
  await page.goto('./#/');
  await expectStreak(page, 1);
});

test('home turns over at midnight, and a past day earns stars but no streak', async ({ page, game }) => {
  await page.addInitScript((entries) => Object.assign(localStorage, entries), {
    ...VERSION_1,
    'pour-and-leap:best:pour_15-6-4_0-0-0_any-1-7_tap_drain': '{"moves":10,"stars":2}',
  });
  await page.clock.setSystemTime(new Date(2026, 11, 26, 23, 58));
  await page.goto('./');
  await expectStreak(page, 1);
  await page.clock.setSystemTime(new Date(2026, 11, 27, 0, 0, 1));
  await expect(page.locator('[data-daily]')).toContainText('No. 3');
  await expectStreak(page, 0);

  await page.clock.setSystemTime(new Date(2026, 11, 29, 12));
  await game.press('Calendar');
  await expect(page.getByRole('link', { name: /^25 December 2026 2 of 3 stars/ })).toBeVisible();
  await page.getByRole('link', { name: '28 December 2026' }).click();
  await win(game);
  await page.goBack();
  await game.press('Calendar');
  await expect(page.getByRole('link', { name: '28 December 2026 3 of 3 stars', exact: true })).toBeVisible();
  await game.press('Close');
  await expectStreak(page, 0);
});

test('a daily begun before midnight is the same after a lesson and a reload, and still counts', async ({
  page,
  game,
}) => {
  await page.clock.setSystemTime(new Date(2026, 11, 28, 23, 58));
  await page.goto('./#/daily');
  await game.play('1.2-2.1');
  await page.clock.setSystemTime(new Date(2026, 11, 29, 0, 5));
  await expect(page.getByText('A win by 03:00 still counts')).toBeVisible();
  await page.reload();
  await game.expectAt('14-0-0', 2);
  await game.press('More');
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.getByRole('link', { name: 'Search', exact: true }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await game.expectAt('14-0-0', 2);
  await win(game);
  await expect(game.button('My result')).toBeVisible();
  await page.goto('./#/');
  await expectStreak(page, 1);
  await page.clock.setSystemTime(new Date(2027, 0, 5));
  await expectStreak(page, 0);
  await expect(page.locator('[data-longest-streak]')).toHaveAttribute('data-longest-streak', '1');
});

test('today’s puzzle is the daily at its own address, and an untouched daily moves on', async ({ page, game }) => {
  await page.clock.install({ time: new Date(2026, 11, 28, 23, 58) });
  await game.open('pour_14-7-3_14-0-0_any-2');
  await game.play('1.3-3.2-1.3-3.2-1.3');
  await game.press('Share');
  await expect(game.field('Link')).toHaveValue(/#\/daily\/2026-12-28$/);
  await game.press('Close');
  await page.clock.setSystemTime(new Date(2026, 11, 29, 0, 1));
  await game.play('3.2');
  await game.expectStars(3);
  await page.reload();
  await game.press('My result');
  await expect(page.locator('[data-streak]')).toHaveAttribute('data-streak', '1');

  await page.goto('./#/daily');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('No. 5');
  await page.clock.setSystemTime(new Date(2026, 11, 31, 12));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('No. 7');
});

test('a route pasted into one day’s daily is not opened on the next', async ({ page, game }) => {
  await page.clock.setSystemTime(MONDAY);
  await page.goto('./#/daily');
  await game.paste('14 0 0\n7 7 0');
  await game.expectAt('7-7-0', 1);
  await page.clock.setSystemTime(new Date(2026, 11, 29, 8));
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('No. 5');
  await win(game);
  await game.expectStars(3);
});

test('a date with no puzzle says why', async ({ page }) => {
  await page.clock.setSystemTime(MONDAY);
  for (const [date, why] of [
    ['2026-12-29', 'No. 5 is not out yet'],
    ['2026-12-24', 'begins with No. 1, on 25 December 2026'],
    ['2027-02-30', 'is not a date'],
  ]) {
    await page.goto(`./#/daily/${date}`);
    await expect(page.getByRole('alert')).toContainText(why);
  }
});
