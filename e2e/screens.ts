import { EDO, expect, FROGS, TEN, TEN_IN_TEN } from './game';

/**
 * Visits every screen and dialog, whatever the language and the size of the window, and calls `look` on each.
 * It finds things by their place in the page, since their names change with the language.
 */
export async function tour(game, look) {
  const { page } = game;
  const see = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await look(name);
  };
  const tool = async (selector) => {
    if (!(await page.locator('.tools').isVisible())) await page.locator('.quiet-controls button').last().click();
    await page.locator(selector).click();
  };

  await page.clock.setSystemTime(new Date(2027, 0, 6, 12));
  await page.goto('./#/');
  await see('home', '.puzzle-card');
  await page.locator('.today-foot button').click();
  await see('calendar', '.calendar');
  await page.keyboard.press('Escape');
  await page.locator('.header > .icon-only').click();
  await see('settings', 'dialog h3');
  await page.keyboard.press('Escape');
  await page.goto('./#/play/pour_3');
  await see('broken link', '.mishap');

  await game.open('pour_3-5-d4_0-0-0_sum-9_tap_drain');
  await page.keyboard.type('t2h');
  await see('hint', '[data-hint]');
  await game.open(`${EDO}/1.2`);
  await page.keyboard.press('s');
  await page.getByRole('slider').fill('3');
  await see('replay', '.replay-bar');
  await page.keyboard.press('Escape');
  for (const [name, place] of [
    ['paste', 1],
    ['share', 2],
    ['keys', 4],
  ]) {
    await tool(`.small-tools > :nth-child(${place})`);
    await see(name, 'dialog :is(textarea, .qr, .keys)');
    await page.keyboard.press('Escape');
  }
  await game.open(FROGS);
  await page.getByRole('switch').check();
  await see('coach', '.costs');
  await game.open(`${TEN}/${TEN_IN_TEN}`);
  await see('result', '[data-stars]');
  await page.locator('[data-opens="review"]').click();
  await see('review', '[data-lost]');

  for (const id of [TEN, EDO, FROGS]) {
    await page.goto(`./#/explore/${id}`);
    await see('by hand', `.by-hand:has([data-puzzle="${id}"]) .lesson`);
  }
  await page.goto(`./#/explore/${FROGS}/breadth`);
  await page.getByRole('slider').fill('7');
  await see('first layers', '.node');
  await page.getByRole('slider').press('End');
  await see('graph', 'canvas');
  for (const [path, selector] of [
    [`${FROGS}/depth`, '.branch-tree'],
    [`${FROGS}/all`, '.fact.large'],
    [`${FROGS}/table`, 'table'],
    [`${TEN}/depth`, '.search-column'],
  ]) {
    await page.goto(`./#/explore/${path}`);
    await see(selector, selector);
  }
  await page.goto('./#/class');
  await page.locator('main textarea').first().fill(TEN);
  await see('classroom', 'a[data-set-link]');
  await page.goto(await page.locator('a[data-set-link]').getAttribute('href'));
  await see('set', 'main input');
  for (const id of [EDO, FROGS]) {
    await page.goto(`./#/edit/${id}`);
    await see('editor', '.solvable');
  }
}
