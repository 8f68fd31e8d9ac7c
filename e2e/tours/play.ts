import { EDO, FROGS, TEN, TEN_IN_TEN } from '../game';

export async function playTour({ game, page, see }) {
  const tool = async (selector) => {
    if (!(await page.locator('.tools').isVisible())) await page.locator('.quiet-controls button').last().click();
    await page.locator(selector).click();
  };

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
}
