import { readFileSync } from 'node:fs';
import { EDO, expect, FROGS, TEN, test } from './game';

const routeLengths = (page) =>
  page.locator('[data-route]').evaluateAll((all) => all.map(({ dataset }) => dataset.route.split('-').length));

test('22-13-9 is won by doing what the lit line says', async ({ page, game }) => {
  await page.goto('./#/explore/pour_22-13-9_22-0-0_11-11-0');
  await expect.poll(() => routeLengths(page)).toEqual([21, 22]);
  const keyOf = { 22: '1', 13: '2', 9: '3' };
  for (let moves = 1; moves <= 21; moves++) {
    const line = await page.locator('.rule-lines [aria-current="true"]').textContent();
    const [first, second] = line.match(/\d+/g).map((size) => keyOf[size]);
    await page.keyboard.type(line.includes('fill it from') ? second + first : first + second);
    await expect(game.board).toHaveAttribute('data-moves', String(moves));
  }
  await game.expectAt('11-11-0', 21);
  await expect(page.getByRole('status')).toContainText('5 × 13 − 6 × 9 = 11');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a point of the billiard table pours, in the lesson and beside a game, and that is no help', async ({
  page,
  game,
}) => {
  await page.goto(`./#/explore/${TEN}/hand`);
  await game.press('Pour the 10 into the 3.');
  await game.expectAt('7-0-3', 1);
  const [file] = await Promise.all([page.waitForEvent('download'), game.press('Save as SVG')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  await page.getByRole('link', { name: /beside your board/ }).click();
  await page.locator('.sketch [role="button"]').first().click();
  await expect(game.board).toHaveAttribute('data-moves', '1');
  await expect(page.locator('.standing')).toHaveCount(0);
  await page.goBack();
  await game.expectAt('7-0-3', 1);
});

test('an impossible puzzle leads to what can be measured', async ({ page, game }) => {
  await game.open('pour_10-6-4_10-0-0_any-5');
  await page.getByRole('link', { name: 'What can be measured?' }).click();
  const fewest = () =>
    page.locator('[data-amount]').evaluateAll((all) => all.map(({ dataset }) => dataset.fewest[0]).join(''));
  await expect.poll(fewest).toBe('i2i1i1i3i0');
});

test('Idea gives the thought without the move, and Why? the line of the rule', async ({ game }) => {
  await game.open('pour_16-9-7_16-0-0_8-8-0');
  await game.press('Idea');
  await expect(game.said).toContainText('Send the oil round one way: from the 16 into the 9');
  await expect(game.board).not.toHaveAttribute('data-hint');
  await game.hint();
  await game.press('Why?');
  await expect(game.said).toHaveText('It is the cycle: the 9 is empty, so fill it.');
});

test('with no method it opens on the search and says why; Back returns to the tab and its step', async ({ page }) => {
  await page.goto('./#/explore/leap_o123_o321');
  await expect(page.getByText('We know no rule')).toBeVisible();
  await page.getByRole('slider').fill('4');
  await page.getByRole('radio', { name: 'Table' }).click();
  await expect(page).toHaveURL(/\/table$/);
  await page.goBack();
  await expect(page.getByRole('slider')).toHaveValue('4');
});

test('the explorer loads only when opened, and counts the Edo problem', async ({ page, game }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await game.open(EDO);
  expect(scripts.join()).not.toContain('Explore');
  await page.getByRole('link', { name: 'How is it found?' }).click();
  await expect.poll(() => routeLengths(page)).toEqual([26]);
  await page.getByRole('radio', { name: 'Breadth-first' }).click();
  await page.getByRole('slider').fill('5');
  expect(scripts.join()).toContain('Explore');
  await expect(page.locator('.node:not(.repeat)')).toHaveCount(1 + 4 + 12);

  await page.getByRole('slider').press('End');
  await expect(page.getByRole('status')).toContainText('298 of the 6,209 positions');
  await page.getByRole('radio', { name: 'Table' }).click();
  expect((await page.locator('tbody td:nth-child(2)').allTextContents()).slice(0, 6)).toEqual([
    '1',
    '4',
    '12',
    '28',
    '44',
    '70',
  ]);
  await page.getByRole('radio', { name: 'Depth-first' }).click();
  await page.getByRole('slider').press('End');
  await expect(page.locator('.search-column .fact')).toHaveText([/^Found \d,\d{3} moves/, /^Found 26 moves/]);
  await page.getByRole('radio', { name: 'All solutions' }).click();
  await expect(page.getByText('20,448 shortest solutions')).toBeVisible();
});

test('a position pointed at in the graph opens as a borrowed game', async ({ page, game }) => {
  await page.goto(`./#/explore/${TEN}/breadth`);
  await page.getByRole('slider').press('End');
  await page.locator('canvas').click();
  await expect(page.locator('.pointed')).toBeVisible();
  await page.locator('canvas').press('ArrowRight');
  const layer = Number(/(\d+) moves? from the start/.exec(await page.locator('.pointed p').textContent())[1]);
  await game.press('Play from here');
  await expect(game.board).toHaveAttribute('data-moves', String(layer));
  await expect(page.locator('.standing')).toHaveText('borrowed');
});

test('backtracking finds both frog solutions, with or without cutting jams', async ({ page }) => {
  await page.goto(`./#/explore/${FROGS}/depth`);
  for (const cuts of [false, true]) {
    await page.getByRole('switch').setChecked(cuts);
    await page.getByRole('slider').press('End');
    await expect(page.getByRole('status')).toContainText('Solutions found: 2');
    await expect(page.locator('svg .end-goal')).toHaveCount(2);
  }
  await expect(page.getByText(/That saves \d+ of 101/)).toBeVisible();
});

test('“show another” replays the other frog solution', async ({ page, game }) => {
  await page.goto(`./#/explore/${FROGS}/all`);
  await page.getByRole('slider').fill('1');
  await expect(page.locator('[data-position]')).toHaveAttribute('data-position', 'AAoABBB');
  await game.press('Show another');
  await expect(page.locator('[data-position]')).not.toHaveAttribute('data-position', 'AAoABBB');
  await page.getByRole('slider').fill('1');
  await expect(page.locator('[data-position]')).toHaveAttribute('data-position', 'AAABoBB');
});
