import { EDO, expect, TEN, TEN_IN_NINE, test } from './game';

test.use({ viewport: { width: 360, height: 640 } });

test('a hint draws its aim, which stays until it is reached', async ({ page, game }) => {
  await game.open(TEN);
  await game.play('1.2-2.3');
  expect(await game.hint()).toBe('3.1');
  await expect(game.board).toHaveAttribute('data-aim', '6-1-3');
  await expect(page.locator('.caption')).toContainText('Next, make 1, on the way to the first 5.');
  await game.play('3.1');
  await expect(game.board).not.toHaveAttribute('data-hint');
  await expect(game.board).toHaveAttribute('data-aim', '6-1-3');
  await game.play('2.3');
  await expect(game.board).not.toHaveAttribute('data-aim');
});

test('the replay has stages to tap, and ends on the viewer’s questions', async ({ page, game }) => {
  await page.goto(`./#/watch/${EDO}`);
  const stages = page.locator('[data-stage]');
  await expect(stages).toHaveCount(3);
  expect(await stages.evaluateAll((all) => all.map(({ dataset }) => `${dataset.stage} ${dataset.sum}`))).toEqual([
    '10 8=32-10-2*7',
    '12 8=4*7-2*10',
    '26 8=5*10-6*7',
  ]);
  await game.press('Pause');
  await stages.nth(2).click();
  await game.expectAt('8-8-6-10-0', 12);
  await expect(page.locator('[data-caption]')).toContainText('The parked 6 goes round to 8');
  await page.getByRole('slider').press('PageDown');
  await game.expectAt('8-7-6-4-7', 10);
  await page.getByRole('slider').fill('26');
  await expect(page.locator('.score')).toHaveText('26 of 26');
  await expect(page.getByRole('link', { name: 'How would a person find this?' })).toHaveAttribute(
    'href',
    `#/explore/${EDO}/hand`,
  );
  await expect(page.getByRole('link', { name: 'Why not 25?' })).toHaveAttribute('href', `#/explore/${EDO}/breadth`);
  await page.getByRole('link', { name: 'Why not 25?' }).click();
  await page.locator('.explore .back-link').click();
  await game.expectAt('8-8-8-8-0', 26);
  await game.press('Try it');
  await expect(page).toHaveURL(new RegExp(`play/${EDO}$`));
  await game.expectAt('32-0-0-0-0', 0);
});

test('Back from a closing question returns to the questions, and then to the game', async ({ page, game }) => {
  await game.open(TEN);
  await game.play('1.3');
  await game.press('Watch solution');
  await page.getByRole('slider').press('End');
  await page.getByRole('link', { name: 'How would a person find this?' }).click();
  await page.locator('.explore').waitFor();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Why not 8?' })).toBeVisible();
  await page.goBack();
  await game.expectAt('7-0-3', 1);
  await page.reload();
  await expect(game.board).toHaveAttribute('data-optimal');
  await game.expectAt('7-0-3', 1);
});

test('a watch link asks before it marks an unaided game, and never takes its place', async ({ page, game }) => {
  await game.open(TEN);
  await game.play('1.2');
  await page.goto(`./#/watch/${TEN}`);
  await game.press('Back to my game');
  await expect(page).toHaveURL(new RegExp(`play/${TEN}$`));
  await game.play(TEN_IN_NINE.slice(4));
  await game.expectStars(3);

  await page.keyboard.type('r13');
  await page.goto(`./#/watch/${TEN}`);
  await game.press('Watch anyway');
  await page.getByRole('slider').fill('5');
  await game.press('Play from here');
  await expect(game.said).toContainText('A shared game of 5 moves. Your own is kept.');
  await game.open(TEN);
  await game.expectAt('7-0-3', 1);
  await expect(page.locator('.score')).toContainText('with help');
});

test('a watch link plays once a failed solver has been started again', async ({ page, game }) => {
  await page.route('**/solver.worker*', (route) => route.abort());
  await page.goto(`./#/watch/${TEN}`);
  await expect(game.said).toContainText('The solver has stopped working');
  await page.unroute('**/solver.worker*');
  await game.press('Search again');
  await expect(page.getByRole('slider')).toHaveAttribute('max', '9');
});

test('a shared game is there after Learn and Search, and an ending that Try it closed stays closed', async ({
  page,
  game,
}) => {
  await game.open(`${TEN}/1.2`);
  await game.press('More');
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.getByRole('link', { name: 'Search', exact: true }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await game.expectAt('3-7-0', 1);

  await game.press('Watch solution');
  await page.getByRole('slider').press('End');
  await game.press('Try it');
  await expect(page).toHaveURL(new RegExp(`${TEN}$`));
  await page.goBack();
  await game.expectAt('3-7-0', 1);
  await expect.poll(() => page.evaluate('history.state.depth')).toBeFalsy();
  await page.reload();
  await expect(game.board).toHaveAttribute('data-optimal');
  await game.expectAt('3-7-0', 1);
});
