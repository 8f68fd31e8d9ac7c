import { EDO, FROGS, TEN, TEN_IN_TEN } from '../game';

export async function playTour({ game, page, see }) {
  /** Presses a control, which may be under More. Its words depend on the language, so it is found by its icon. */
  const tool = async (icon) => {
    const control = page.locator(icon === 'coach' ? '.switch input:visible' : `button:has([data-icon="${icon}"])`);
    if (!(await control.isVisible())) await page.locator('button:has([data-icon="more"])').click();
    await page.locator('dialog .tools').first().or(control).first().waitFor();
    if (!(await control.isVisible())) await page.locator('dialog summary').click();
    await control.click();
  };

  await game.open('pour_3-5-d4_0-0-0_sum-9_tap_drain');
  await page.keyboard.type('t2h');
  await see('hint', '[data-hint]');
  await game.open(`${EDO}/1.2`);
  await page.keyboard.press('s');
  await page.getByRole('slider').fill('3');
  await see('replay', '.replay-bar');
  await page.getByRole('slider').fill('26');
  await see('ending', '.ending');
  await page.keyboard.press('Escape');
  for (const name of ['paste', 'share', 'keys']) {
    await tool(name);
    await see(name, 'dialog :is(textarea, .qr, .keys)');
    await page.keyboard.press('Escape');
  }
  await game.open(FROGS);
  await tool('coach');
  await see('coach', '.cost');
  await tool('more');
  await see('more', 'dialog .tools');
  await page.keyboard.press('Escape');
  await game.open(TEN);
  await page.keyboard.type(TEN_IN_TEN.replace(/\D/g, ''));
  await see('win', '.award');
  await game.open(`${TEN}/${TEN_IN_TEN}`);
  await see('result', '[data-stars]');
  await page.locator('[data-opens="review"]').click();
  await see('review', '[data-lost]');
}
