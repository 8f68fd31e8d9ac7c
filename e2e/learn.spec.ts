import { readFileSync } from 'node:fs';
import { EDO, expect, TEN, test } from './game';

const routesOn = (page) =>
  page
    .locator('[data-route]')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.method} ${dataset.route.split('-').length}`));

test('the cycle is taught by keyboard, explains a wrong move, and is then no longer offered', async ({
  page,
  game,
}) => {
  await game.open('pour_8-5-3_8-0-0_4-4-0');
  await page.getByRole('link', { name: 'Learn: the cycle' }).click();
  await expect.poll(() => routesOn(page)).toEqual(['cycle 7', 'cycle 8']);
  const said = page.locator('.step [role="status"]');
  await game.type('1.2-2.1');
  await expect(said).toContainText('That sends it round the wrong way.');
  await expect(said).not.toContainText('Pour the 5');
  await game.expectAt('3-5-0', 1);
  await expect(said).toContainText(/wrong way.*Pour the 5 into the 3/);
  await game.type('2.3-3.1');
  await page.reload();
  await game.expectAt('6-2-0', 3);
  await page.keyboard.press('z');
  await expect(said).toContainText('The 3 is full.');
  await game.type('3.1-2.3-1.2-2.3-3.1');
  await expect(said).toContainText('Won in 7 moves!');
  await page.getByRole('button', { name: /^3×5/ }).press('Enter');
  await expect(said).toContainText('That makes 9.');
  await page.getByRole('button', { name: /^2×5.−.2×3/ }).press('Enter');
  await game.button('Longer').press('Enter');
  await expect(page.getByRole('link', { name: /Now you/ })).toHaveAttribute('href', /^#\/play\/pour_/);
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await game.expectAt('8-0-0', 0);
  await expect(page.getByRole('link', { name: 'Learn: the cycle' })).toHaveCount(0);
});

test('the Edo lesson wins in 36 and then in 26, keeps its place, and fits a small phone at every step', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`./#/explore/${EDO}`);
  await expect.poll(() => routesOn(page)).toEqual(['shares 36', 'search 26']);
  const overflow = () =>
    page.evaluate(() =>
      [document.documentElement, document.querySelector('.step-body')].map(
        (box) => box.scrollHeight - box.clientHeight,
      ),
    );
  async function play(route) {
    for (const move of route.split('-')) {
      expect(await overflow()).toEqual([0, 0]);
      await page.keyboard.type(move.replace('.', ''));
    }
  }
  await play('1.5-5.3-1.5-5.3-3.1-5.3-1.5-5.3-3.1-5.3-1.5-5.3');
  await game.press('Yes, by the same sum');
  await game.press('Play on for me');
  await expect(game.board).toHaveAttribute('data-moves', '33');
  await play('5.4-1.5-5.4');
  await game.expectAt('8-8-8-8-0', 36);
  const in36 = await page.locator('[data-method="shares"]').getAttribute('data-route');
  await page.getByRole('link', { name: 'Search' }).click();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('link', { name: 'Now win it yourself' }).click();
  await game.expectAt('32-0-0-0-0', 0);
  await game.play(in36);
  await page.getByRole('link', { name: 'Save ten' }).click();
  await expect(game.button('Save ten')).toHaveClass(/primary/);
  await game.button('Save ten').press('Enter');
  await game.button('6').press('Enter');
  await play(await page.locator('[data-method="search"]').getAttribute('data-route'));
  await game.expectAt('8-8-8-8-0', 26);
  await expect(page.getByRole('link', { name: /Now you/ })).toBeInViewport({ ratio: 1 });
});

test('with text at 200% on a narrow phone, Edo’s second part can be entered and played', async ({ page, game }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.goto(`./#/explore/${EDO}`);
  await expect(page.getByRole('link', { name: 'Play it' })).toBeInViewport({ ratio: 1 });
  await game.press('Save ten');
  await game.press('6');
  await game.press('Show me');
  await expect(game.board).toBeInViewport({ ratio: 0.99 });
  const [board, card] = await Promise.all([game.board.boundingBox(), page.locator('.step').boundingBox()]);
  expect(card.y).toBeGreaterThanOrEqual(board.y + board.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('the billiard table pours, in the extras and beside a game, and that is no help', async ({ page, game }) => {
  await page.goto(`./#/explore/${TEN}/hand`);
  await page.getByText('Extras').click();
  await game.press('Pour the 10 into the 3.');
  await game.expectAt('7-0-3', 1);
  const [file] = await Promise.all([page.waitForEvent('download'), game.press('Save as SVG')]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  await page.getByRole('link', { name: /beside your board/ }).click();
  await page.locator('.sketch [role="button"]').first().click();
  await expect(game.board).toHaveAttribute('data-moves', '1');
  await expect(page.locator('.standing')).toHaveCount(0);
});

test('an impossible puzzle leads to its reason, and to what can be measured', async ({ page, game }) => {
  await game.open('pour_10-6-4_10-0-0_any-5');
  await page.getByRole('link', { name: 'Learn why not' }).click();
  const fewest = () =>
    page.locator('[data-amount]').evaluateAll((all) => all.map(({ dataset }) => dataset.fewest[0]).join(''));
  await expect.poll(fewest).toBe('i2i1i1i3i0');
  await game.press('All are multiples of 2');
  await expect(page.locator('.step')).toContainText('The goal needs 5, which is not one.');
});
