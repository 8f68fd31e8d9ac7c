import { EDO, expect, FROGS, TEN, test } from './game';

test('Back returns to the tab and its step', async ({ page }) => {
  await page.goto('./#/explore/leap_o123_o321/breadth');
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
  await page.goto(`./#/explore/${EDO}`);
  await page.getByRole('link', { name: 'Search', exact: true }).click();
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
