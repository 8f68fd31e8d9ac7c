import { EDO_ROUTE, expect, FROGS, frogRoute, PHONE, TEN, TEN_IN_NINE, test } from './game';

test.use({ reducedMotion: 'no-preference' });

test('from the home page, the Edo problem is won with the mouse', async ({ page, game }) => {
  await page.goto('./');
  await page
    .getByRole('link', { name: /The Edo oil problem/ })
    .first()
    .click();
  await expect(game.board).toHaveAttribute('data-optimal', '26');
  const address = page.url();
  await game.click(EDO_ROUTE);
  await game.expectAt('8-8-8-8-0', 26);
  await game.expectStars(3);
  expect(page.url()).toBe(address);
  await page.getByRole('link', { name: 'Next level' }).click();
  await game.expectAt('xAx-AoB-xBx', 0);
});

test('a hint, a replay and a reload leave the game as it was', async ({ page, game }) => {
  await game.open(TEN);
  await game.play('1.2');
  expect(await game.hint()).toBe('2.3');
  await game.press('Watch solution');
  await page.getByRole('slider').press('End');
  await game.expectAt('5-5-0', 9);
  await game.press('Close replay');
  await page.reload();
  await game.expectAt('3-7-0', 1);
  await game.winByHints();
  await game.expectStars(1);
});

test('the number keys win', async ({ game }) => {
  await game.open(FROGS);
  await game.type(frogRoute('frogs-black-first'));
  await game.expectStars(3);
});

test('dragging one vessel onto another pours it', async ({ game }) => {
  await game.open(TEN);
  await game.spot(1).dragTo(game.spot(3));
  await game.expectAt('7-0-3', 1);
  await expect(game.page.locator('[aria-pressed="true"][data-spot]')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true });
  test.skip(({ browserName }) => browserName === 'firefox', 'Firefox has otherBrowsers.spec.ts');

  for (const [id, route] of [
    [FROGS, frogRoute('frogs-white-first')],
    [TEN, TEN_IN_NINE],
  ]) {
    test(`${id} is won by touch`, async ({ game }) => {
      await game.open(id);
      await game.playWith(route, (spot) => game.spot(spot).tap());
      await game.expectStars(3);
    });
  }
});
