import { EDO, FROGS } from '../game';

export async function editorTour({ page, see }) {
  for (const id of [EDO, FROGS]) {
    await page.goto(`./#/edit/${id}`);
    await page.locator('.solvable').waitFor();
    await page.locator('[data-spot]').last().click();
    await see('editor', '.callout fieldset');
  }
}
