import { EDO, expect, FROGS, TEN, test } from './game';

test('10-7-3 is one readable tree, and Back returns to its step', async ({ page }) => {
  await page.goto(`./#/explore/${TEN}/breadth`);
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('status')).toContainText('Found 9 moves');
  await expect(page.locator('.node:not(.repeat)')).toHaveCount(19);
  for (const end of ['.node.at-work', '.node.goal']) await expect(page.locator(end)).toBeInViewport({ ratio: 0.99 });

  await page.getByRole('slider').fill('4');
  await expect(page.locator('.node.repeat > span')).toHaveText('7→10');
  await expect(page.locator('[aria-current="step"]').last()).toHaveText('seen before? strike it out');
  await page.getByRole('radio', { name: 'Compare' }).click();
  await expect(page).toHaveURL(/\/compare$/);
  await page.goBack();
  await expect(page.getByRole('slider')).toHaveValue('4');
});

test('the explorer loads only when opened, and counts the Edo problem', async ({ page, game }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await game.open(EDO);
  expect(scripts.join()).not.toContain('Explore');
  await page.goto(`./#/explore/${EDO}/table`);
  await expect(page.getByText('298 of the 6,209 positions')).toBeInViewport();
  expect(scripts.join()).toContain('Explore');
  const sizes = await page.locator('tbody td:nth-child(2)').allTextContents();
  expect(sizes.slice(0, 6).join()).toBe('1,4,12,28,44,70');
  await expect(page.getByText('20,448 shortest solutions')).toBeVisible();

  await page.getByRole('slider').press('End');
  await expect(page.locator('.node > span')).toHaveText(['start', /goal/]);
  await expect(page.getByRole('status')).toContainText(
    'Within 25 moves there are 6,172 positions, and none is the goal.',
  );
  await game.press('Zoom in');
  await expect(page.locator('.node.at-work')).toBeInViewport();
  await page.getByRole('radio', { name: 'Compare' }).click();
  await expect(page.locator('canvas')).toHaveCount(2);
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('status')).toHaveText([/Found 26 moves/, /Found \d,\d{3} moves/]);
});

test('on a phone a search ends with both ends in view, and in full screen the arrows step it', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`./#/explore/${FROGS}/breadth`);
  await page.getByRole('slider').press('End');
  for (const end of ['.node.at-work', '.node.goal', '.layer-numbers .fault'])
    await expect(page.locator(end)).toBeInViewport({ ratio: 0.99 });
  await page.getByRole('slider').fill('4');
  await game.press('Full screen');
  await page.getByText('Swap the white frogs').click();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('slider')).toHaveValue('5');
});

test('a search that was cut short says so', async ({ page }) => {
  await page.goto('./#/explore/leap_o12345678_o87654321_ring/compare');
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('status').first()).toContainText('Cut short at its limit of 50,000 positions');
});

test('“Play from here” borrows a game, except at the start', async ({ page, game }) => {
  await page.goto(`./#/explore/${TEN}/breadth`);
  await page.getByRole('slider').press('End');
  const playFromHere = page.getByRole('link', { name: 'Play from here' });
  await page.locator('canvas').press('ArrowRight');
  await expect(playFromHere).toHaveAttribute('href', `#/play/${TEN}`);
  await page.locator('canvas').press('ArrowRight');
  await playFromHere.click();
  await game.expectAt('3-7-0', 1);
  await expect(page.locator('.standing')).toHaveText('shared');
});

test('both frog solutions are found by backtracking, and shown one after the other', async ({ page, game }) => {
  await page.goto(`./#/explore/${FROGS}/depth`);
  for (const cuts of [false, true]) {
    await page.getByRole('switch').setChecked(cuts);
    await page.getByRole('slider').press('End');
    await expect(page.getByRole('status')).toContainText('Found 2 solutions');
    await expect(page.locator('.node.goal')).toHaveCount(2);
  }
  await expect(page.getByText(/That saves \d+ of 101/)).toBeVisible();

  const afterOneMove = page.locator('[data-position]').nth(1);
  await game.press('Show one');
  await expect(afterOneMove).toHaveAttribute('data-position', 'AAoABBB');
  await game.press('Show another');
  await expect(afterOneMove).toHaveAttribute('data-position', 'AAABoBB');
});

test('backtracking says that its count of an impossible puzzle’s positions holds repeats', async ({ page }) => {
  await page.goto('./#/explore/leap_AAoBB_BAoBA/depth');
  await page.getByRole('slider').press('End');
  await expect(page.locator('.search-pane .outcome')).toContainText('31 positions, counting repeats');
});
