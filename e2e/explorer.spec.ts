import { readFileSync } from 'node:fs';
import { expect, TEN, test } from './game';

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
