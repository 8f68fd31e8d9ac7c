import { EDO, FROGS } from '../game';

export async function editorTour({ page, see }) {
  for (const id of [EDO, FROGS]) {
    await page.goto(`./#/edit/${id}`);
    await see('editor', '.solvable');
  }
}
