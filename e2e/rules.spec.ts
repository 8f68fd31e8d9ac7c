import { expect, PHONE, test } from './game';

test('on a phone, a puzzle of every kind is played to the end', async ({ page, game }) => {
  await page.setViewportSize(PHONE);
  for (const [kind, id, moves] of [
    ['a tap and a drain', 'pour_3-5_0-0_any-4_tap_drain', 6],
    ['a drain alone', 'pour_3-5-5_3-5-5_0-0-4_drain', 6],
    ['a sum', 'pour_4-7_0-0_sum-10_tap_drain', 5],
    ['drinkers', 'pour_12-5-3-d4-d4-d4_12-0-0-0-0-0_0-0-0-4-4-4', 11],
    ['free vessels', 'pour_40-40-5-4_40-40-0-0_x-x-2-2', 9],
    ['eight unequal vessels, with decimals', 'pour_1000-3-2-1-1-1-1-0.5_1000-0-0-0-0-0-0-0_any-1.5', 2],
    ['a winding row', 'leap_AoBBBBBBBBBB_BBBBBBBBBBoA', 21],
    ['two gaps', 'leap_AAooBB_BBooAA', 12],
    ['free jumps', 'leap_AAAoBBB_BBBoAAA_back_own_far', 10],
    ['numbered frogs', 'leap_o123_o321', 5],
    ['a square pond', 'leap_xAx-AoB-xBx_xBx-BoA-xAx', 6],
  ]) {
    await test.step(kind, async () => {
      await game.open(id);
      await game.winByHints();
      await expect(game.board).toHaveAttribute('data-moves', String(moves));
      await game.expectStars(1);
    });
  }
});

test('an impossible puzzle gives its reason', async ({ game }) => {
  await game.open('pour_10-6-4_10-0-0_any-5');
  await expect(game.board).toHaveAttribute('data-optimal', 'impossible');
  await expect(game.said).toContainText('multiple of 2');
});

test('a puzzle that is too large says so, and is played for no stars', async ({ game }) => {
  await game.open('pour_997-887-773-661-557-443-331-211_0-0-0-0-0-0-0-0_sum-4860_tap_drain');
  await expect(game.board).toHaveAttribute('data-optimal', 'unknown', { timeout: 60_000 });
  await expect(game.said).toContainText('more than 7 moves');
  await game.play('tap.1-tap.2-tap.3-tap.4-tap.5-tap.6-tap.7-tap.8');
  await game.expectStars(0);
});

test('a long search can be played through, cancelled and resumed, and leaving ends the worker', async ({
  page,
  game,
}) => {
  const [white, black] = ['A'.repeat(15), 'B'.repeat(15)];
  await page.goto(`./#/play/leap_${white}o${black}_${black}o${white}_back_own`);
  await game.play('15.16');
  await expect(page.getByText(/Searching… [\d,]+ positions/)).toBeVisible();
  await game.press('Cancel');
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(game.board).not.toHaveAttribute('data-optimal');
  await game.press('Search again');
  await expect(page.getByText(/Searching… [\d,]+ positions/)).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  await page.getByRole('link', { name: 'Back to the puzzles' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a solution of 354,187 moves can be watched, with few rows drawn', async ({ page, game }) => {
  await game.open('pour_100003-314159_0-0_0-50000_tap_drain');
  await game.press('Watch solution');
  await page.getByRole('slider').fill('354187');
  await game.expectAt('0-50000', 354187);
  await expect(game.button('Go to move 354187')).toBeVisible();
  expect(await page.getByRole('row').count()).toBeLessThan(110);
});

test('a board that is left leaves no listeners behind', async ({ page, game }) => {
  const browser = await page.context().newCDPSession(page);
  async function listenersAfter(visits) {
    for (let visit = 0; visit < visits; visit++) {
      await game.open('pour_10-7-3_10-0-0_5-5-0');
      await page.goto('./#/nowhere');
      await page.getByRole('alert').waitFor();
    }
    // A worker goes in the collection after its proxy does.
    for (let pass = 0; pass < 3; pass++) await browser.send('HeapProfiler.collectGarbage');
    return (await browser.send('Memory.getDOMCounters')).jsEventListeners;
  }
  const atFirst = await listenersAfter(1);
  expect((await listenersAfter(5)) - atFirst).toBeLessThan(10);
});
