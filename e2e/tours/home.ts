export async function homeTour({ page, see }) {
  await page.goto('./#/');
  await see('home', '.road-print');
  await page.locator('.today-foot button').click();
  await see('calendar', '.calendar');
  await page.keyboard.press('Escape');
  await page.locator('.header > .icon-only').click();
  await see('settings', 'dialog h3');
  await page.locator('dialog .spread button').click();
  await see('erase', 'dialog dialog');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.goto('./#/play/pour_3');
  await see('broken link', '.mishap');
}
