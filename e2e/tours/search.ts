import { FROGS, TEN } from '../game';

export async function searchTour({ page, see }) {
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
}
