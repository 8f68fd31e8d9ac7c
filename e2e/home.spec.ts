import { readFileSync } from 'node:fs';
import { solve } from '../build/library.js';
import { EDO, expect, FROGS, TEN, test } from './game';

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
  test.use({ viewport: { width: 390, height: 660 } });

  test('the first screen holds the next level, today’s puzzle and both showpieces', async ({ page, game }) => {
    await page.clock.setSystemTime(MONDAY);
    await page.goto('./');
    for (const selector of ['[data-next]', '[data-daily]', `[href$="${EDO}"]`, `[href$="${FROGS}"]`])
      await expect(page.locator(selector).first()).toBeInViewport({ ratio: 1 });
    await page.locator('[data-next]').click();
    await win(game);
    await game.press('Add sound');
    await expect(game.button('Mute')).toBeVisible();
    await page.goBack();
    await expect(page.locator('[data-next]')).toContainText('Half and half');
    await expect(page.getByRole('img', { name: '1 of 7 solved' })).toBeVisible();
  });

  test('Back finds the folds and the scroll as they were, and every unfinished game', async ({ page, game }) => {
    await game.open(TEN);
    await game.play('1.2');
    await page.goto('./#/');
    await page.getByRole('heading', { name: 'Round ponds' }).click();
    const level = page.locator('.chapter').getByRole('link', { name: /The necklace/ });
    await level.scrollIntoViewIfNeeded();
    const { y } = await level.boundingBox();
    await level.click();
    await expect(game.board).toHaveAttribute('data-optimal', '15');
    await page.getByRole('link', { name: 'Back to the puzzles' }).click();
    await expect.poll(async () => (await level.boundingBox())?.y).toBeCloseTo(y, 0);

    await level.click();
    await game.play('4.5');
    await page.goBack();
    await expect(page.locator('[data-next]')).toContainText('The necklace');
    await expect(page.locator('.home-part').getByRole('link', { name: /1 move in/ })).toHaveAttribute(
      'href',
      `#/play/${TEN}`,
    );
  });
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
