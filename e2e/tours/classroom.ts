import { TEN } from '../game';

export async function classroomTour({ page, see }) {
  await page.goto('./#/class');
  await page.locator('main textarea').first().fill(TEN);
  await see('classroom', 'a[data-set-link]');
  await page.goto(await page.locator('a[data-set-link]').getAttribute('href'));
  await see('set', 'main input');
  await page.locator('main input').fill('Ann');
  await page.locator('main > .stack > .primary').click();
  await see('hand in', '[data-hand-in-link]');
  await page.goto(await page.locator('[data-hand-in-link]').getAttribute('data-hand-in-link'));
  await see('handed in', '[data-pupil]');
  await page.goto('./#/class');
  await see('results', '.stumbles + p');
}
