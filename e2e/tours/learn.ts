import { EDO, FROGS, TEN } from '../game';

export async function learnTour({ page, see }) {
  for (const id of [TEN, EDO, FROGS]) {
    await page.goto(`./#/explore/${id}`);
    await see('by hand', `.by-hand:has([data-puzzle="${id}"]) .lesson`);
  }
}
