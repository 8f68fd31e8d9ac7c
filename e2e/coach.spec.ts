import { EDO, expect, FROGS, posted, TEN, TEN_IN_NINE, TEN_IN_TEN, test } from './game';

const losses = (page) => page.locator('[data-lost]').evaluateAll((moves) => moves.map((move) => move.dataset.lost));

test('the old book’s opening loses 2 moves in all', async ({ page, game }) => {
  await game.open(EDO);
  await game.paste(posted('edo-book-with-gaps'));
  await game.expectAt('8-8-8-8-0', 28);
  await game.expectStars(0);
  await game.press('Review');
  await expect(page.locator('[data-lost]')).toHaveCount(28);
  const lost = (await losses(page)).map(Number);
  expect(lost.slice(0, 6).reduce((total, cost) => total + cost)).toBe(2);
  expect(lost.slice(6)).toEqual(Array(22).fill(0));
});

test('the move into a dead end is marked, and those after it are not', async ({ page, game }) => {
  await game.open(FROGS);
  await game.play('3.4-2.3-1.2');
  await game.press('Review');
  await expect.poll(() => losses(page)).toEqual(['0', 'dead']);
  await game.expectAt('AAoABBB', 1);
  await expect(page.locator('[data-why]')).toHaveAttribute('data-why', 'jam');
  await expect(game.said).toContainText('Move 2 loses the game. It jams');
  await expect(page.locator('.mistake polyline.arrow-line')).not.toHaveCSS('stroke-dasharray', 'none');
  await game.press('Show better');
  await expect(game.said).toContainText('Jump the black frog from pad 5 to pad 3.');
  await game.expectAt('AABABoB', 3);
});

test('“try again” takes any best move, and a review after the win costs no stars', async ({ page, game }) => {
  await game.open(TEN);
  await game.play(TEN_IN_TEN);
  await game.press('Review');
  await expect.poll(() => losses(page)).toEqual(['1', ...Array(9).fill('0')]);
  await game.press('Try again');
  await page.keyboard.type('13');
  await expect(game.said).toContainText('That one loses 1 move. It is slower: 10 moves from here, against 9');
  await game.play('1.2');
  await expect(game.said).toContainText('Yes');
  await game.press('Finish');
  await expect(game.said).toHaveText('You put 0 of 1 mistake right at the first try.');
  await game.press('Back to the game');
  await game.expectAt('5-5-0', 10);
  await game.expectStars(2);
});

test('a visit to the explorer is no help', async ({ page, game }) => {
  await game.open(TEN);
  await game.play('1.2');
  await game.press('More');
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await expect(page).toHaveURL(/hand$/);
  await page.goBack();
  await game.expectAt('3-7-0', 1);
  await game.play(TEN_IN_NINE.slice(4));
  await game.expectStars(3);
});

test('the coach prices every move and warns of a dead end', async ({ page, game }) => {
  await game.open(FROGS);
  await page.getByRole('switch', { name: 'Coach' }).check();
  await game.play('3.4');
  await expect(game.spot(5)).toContainText('To 3: best.');
  await expect(game.spot(2)).toContainText('To 3: dead end.');
  await expect(page.locator('.cost')).toHaveText(['✓', '✕']);
  await game.play('2.3');
  await expect(game.said).toContainText('dead end');
});

test('every control that costs stars says so until they are spent, and a hint leads to the lesson', async ({
  page,
  game,
}) => {
  const priced = page.getByTitle('Help limits this game to one star.');
  await game.open(TEN);
  await game.play('1.2');
  await expect(priced).toHaveCount(4);
  await game.hint();
  await expect(priced).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Learn', exact: true })).toHaveAttribute('href', `#/explore/${TEN}/hand`);
  await game.press('Restart');
  await expect(game.button('Hint')).toHaveAccessibleDescription('Help limits this game to one star.');
});
