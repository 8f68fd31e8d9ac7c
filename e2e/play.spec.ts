import { Random } from '../src/core/random';
import { EDO, EDO_ROUTE, expect, FROGS, frogRoute, TEN, TEN_IN_NINE, TEN_IN_TEN, test } from './game';

for (const route of ['frogs-white-first', 'frogs-black-first']) {
  test(`${route} wins by clicking`, async ({ game }) => {
    await game.open(FROGS);
    await game.click(frogRoute(route));
    await game.expectAt('BBBoAAA', 15);
    await game.expectStars(3);
  });
}

for (const [id, spots] of [
  [EDO, 5],
  [FROGS, 7],
]) {
  test(`hints win ${id} after random moves`, async ({ page, game }) => {
    await game.open(id);
    const random = new Random('bad moves');
    for (let tries = 0; tries < 40; tries++) await page.keyboard.press(String(random.between(1, spots)));
    await page.keyboard.press('Escape');
    expect(Number(await game.board.getAttribute('data-moves'))).toBeGreaterThan(2);
    await game.press('Hint');
    await expect(game.said).toContainText(/Hint:|dead end/);
    if (await game.button('Go back there').isVisible()) await game.press('Go back there');
    await game.winByHints();
    await game.expectStars(1);
  });
}

test('at a dead end the hint offers the last position that can be won', async ({ game }) => {
  await game.open(FROGS);
  await game.play('3.4-2.3-1.2');
  await expect(game.said).toContainText('No move is left');
  await expect(game.button('Undo')).toHaveClass(/primary/);
  await expect(game.board.locator('.sweat')).toHaveCount(6);
  await game.press('Hint');
  await expect(game.said).toContainText('could still be won after move 1');
  await game.press('Go back there');
  await game.expectAt('AAoABBB', 1);
  await expect(game.board).toHaveAttribute('data-hint', '5.3');
});

test('the replay plays by itself to the goal, and gives the game back untouched', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.open(EDO);
  await game.play('1.5-5.2');
  await game.press('Undo');
  await game.press('Watch solution');
  for (const speed of [1, 2, 4]) await game.press(`Speed ${speed}×`);
  await game.expectAt('8-8-8-8-0', 26);
  await expect(game.result).toHaveCount(0);
  await game.press('Step back');
  await expect(game.board).toHaveAttribute('data-moves', '25');
  await game.press('Close replay');
  await game.expectAt('25-0-0-0-7', 1);
  await game.press('Redo');
  await game.expectAt('25-7-0-0-0', 2);
});

test('a replay can start where the player stands, and be taken over', async ({ page, game }) => {
  await game.open(TEN);
  await game.play('1.3');
  await game.press('Watch solution');
  await game.press('From my position');
  await expect(page.getByRole('slider')).toHaveAttribute('max', '10');
  await page.getByRole('slider').fill('9');
  await game.press('Play from here');
  await game.winByHints();
  await game.expectAt('5-5-0', 10);
  await game.expectStars(1);
});

test('the Edo level offers its two historic routes', async ({ page, game }) => {
  await game.open(EDO);
  await game.press('The old book’s opening');
  await expect(page.getByRole('slider')).toHaveAttribute('max', '28');
  await page.getByRole('slider').fill('9');
  await page.getByRole('slider').fill('0');
  await expect(game.said).toContainText('in 28 in all');
  await game.press('The 26 moves of 2010');
  await expect(page.getByRole('slider')).toHaveAttribute('max', '26');
  await expect(page.locator('.story').getByText('February 2010')).toBeVisible();
});

test('an illegal try says why, shakes, and changes nothing', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.open(TEN);
  await page.evaluate(() => {
    const noteShift = ([{ target }]) =>
      /translate/.test(target.getAttribute('transform')) && Object.assign(document.body.dataset, { shaken: '' });
    new MutationObserver(noteShift).observe(document.querySelector('[data-board]'), {
      subtree: true,
      attributeFilter: ['transform'],
    });
  });
  await game.spot(2).click();
  await expect(game.said).toHaveText('The 7 is empty, so there is nothing to pour.');
  await expect(page.locator('body')).toHaveAttribute('data-shaken');
  await game.open(FROGS);
  await game.spot(2).click();
  await expect(game.said).toHaveText('A frog cannot jump over its own colour.');
  await game.expectAt('AAAoBBB', 0);
});

test('no move is lost however fast they come', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.open(EDO);
  await page.keyboard.type(EDO_ROUTE.replace(/\D/g, ''));
  await game.expectAt('8-8-8-8-0', 26);
});

test('a restart begins an own game, and undoing it brings the helped one back', async ({ game }) => {
  await game.open(TEN);
  await game.play(await game.hint());
  await game.press('Restart');
  await game.expectAt('10-0-0', 0);
  await game.press('Undo');
  await game.play(TEN_IN_NINE.slice(4));
  await game.expectStars(1);
  await expect(game.result).not.toHaveAttribute('data-unaided');
  await game.press('Restart');
  await game.play(TEN_IN_TEN);
  await game.expectStars(2);
  await expect(game.result).toHaveAttribute('data-unaided');
  await game.page.goto('./');
  const card = game.page.locator(`[data-optimal][href$="${TEN}"]`);
  await expect(card.getByRole('img', { name: 'Won unaided' })).toBeAttached();
});

test('a row of the table goes to its position', async ({ game }) => {
  await game.open(TEN);
  await game.play('1.2-2.3-3.1');
  await game.page.getByRole('row', { name: /3-7-0/ }).click();
  await game.expectAt('3-7-0', 1);
});

test('a broken link says what is wrong', async ({ page }) => {
  for (const [path, message] of [
    ['play/pour_3-5_4-0_any-1', 'vessel 1 holds at most 3, not 4'],
    ['play/<b>hi</b>', '“<b>hi<” is no family'],
    ['nowhere', 'There is no page'],
    [`play/${TEN}/${'1.2-'.repeat(50_001)}`, 'too long'],
  ]) {
    await page.goto(`./#/${path}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await page.getByRole('link', { name: 'Go to the puzzles' }).click();
    await expect(page.getByRole('heading', { name: 'First pours' })).toBeVisible();
  }
});

for (const [how, kill] of [
  [
    'throws',
    () =>
      setTimeout(() => {
        throw new Error('on purpose');
      }),
  ],
  ['vanishes without a word', () => setTimeout(() => self.close())],
]) {
  test(`when the worker ${how}, play goes on and another takes over`, async ({ page, game }) => {
    await game.open(TEN);
    const [first] = page.workers();
    const closed = first.waitForEvent('close');
    await first.evaluate(kill);
    await closed;
    await game.play('1.2');
    expect(await game.hint()).toBe('2.3');
  });
}

test('with no worker to be had, the game says so and is still playable', async ({ page, game }) => {
  await page.route('**/solver.worker*', (route) => route.abort());
  await page.goto(`./#/play/${TEN}`);
  await expect(game.said).toContainText('The solver has stopped working');
  await game.play('1.2');
  await page.unroute('**/solver.worker*');
  expect(await game.hint()).toBe('2.3');
});

test('the first level leads the player by the hand, and that is no help', async ({ page, game }) => {
  await page.goto('./');
  await page.getByRole('link', { name: /New here/ }).click();
  const pointsAt = async (spot) => {
    const [arrow, box] = await Promise.all([page.locator('.beckon').boundingBox(), game.spot(spot).boundingBox()]);
    return arrow.x > box.x && arrow.x + arrow.width < box.x + box.width;
  };
  await expect.poll(() => pointsAt(1)).toBe(true);
  await game.spot(1).click();
  await expect.poll(() => pointsAt(2)).toBe(true);
  await game.spot(2).click();
  await expect(game.said).toContainText('Finish on your own');
  await game.play('2.3');
  await game.expectStars(3);
});
