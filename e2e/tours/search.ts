import { EDO, FROGS, TEN } from '../game';

export async function searchTour({ page, see }) {
  await page.goto(`./#/explore/${FROGS}/depth`);
  await page.getByRole('slider').fill('7');
  await page.locator('canvas').press('ArrowRight');
  await page.locator('.search-counts .accent').click();
  await see('backtracking', '.route-boards');
  await page.goto(`./#/explore/${EDO}/compare`);
  await page.getByRole('slider').press('End');
  await see('two searches', '.outcome');
  await page.goto(`./#/watch/${TEN}/1.2-9.9`);
  await page.locator('.replay-bar').getByRole('slider').press('End');
  await see('watch', '.ending');
}
