import { EDO, FROGS, TEN } from '../game';

export async function learnTour({ page, see }) {
  for (const id of [EDO, FROGS, 'leap_o123_o321', 'pour_3-5-5_3-5-5_0-0-4_drain', TEN]) {
    await page.goto(`./#/explore/${id}`);
    await see('a lesson', `.learn:has([data-puzzle="${id}"]) .step`);
  }
  await page.locator('.extras summary').click();
  await see('a lesson’s extras', '[data-amount]');
}
