import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { EDO, expect, FROGS, PHONE, TEN, TEN_IN_NINE, test } from './game';

test('a watch link plays, invites, and is help only to a game under way', async ({ page, game }) => {
  const tryIt = game.button('Try it');
  await page.goto(`./#/watch/${TEN}`);
  await expect(page.getByRole('slider')).toHaveAttribute('max', '9');
  await page.getByRole('slider').press('End');
  await tryIt.click();
  await game.expectAt('10-0-0', 0);
  await game.play('1.3');
  await expect(page.locator('.standing')).toHaveCount(0);

  await page.goto(`./#/watch/${TEN}/1.2-2.3-2.2-3.1`);
  await expect(page.getByRole('alert')).toContainText('Move 3 of this link (“2.2”)');
  await game.press('Watch anyway');
  await game.expectAt('3-4-3', 2);
  await game.press('Close replay');
  await expect(page).toHaveURL(new RegExp(`#/play/${TEN}$`));
  await game.expectAt('7-0-3', 1);
  await expect(page.locator('.standing')).toHaveText('with help');
});

test('a solved game’s link offers its replay, which Share gives as a link and a picture', async ({ page, game }) => {
  await page.setViewportSize(PHONE);
  await game.open(`${TEN}/${TEN_IN_NINE}`);
  await page.getByRole('link', { name: 'Watch it' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await game.press('Share');
  await expect(game.field('Link')).toHaveValue(new RegExp(`#/watch/${TEN}/${TEN_IN_NINE}$`));
  const saving = page.waitForEvent('download');
  await game.press('Save picture');
  const { width, data } = PNG.sync.read(readFileSync(await (await saving).path()));
  const oilPixels = data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 2] < 80).length;
  expect(width).toBe(1200);
  expect(oilPixels).toBeGreaterThan(10_000);
  await expect(page.locator('.saved-picture img')).toHaveJSProperty('naturalWidth', 1200);

  await game.open(`${TEN}/${Array(51).fill('1.2-2.1').join('-')}`);
  await game.press('More');
  await game.press('Share');
  await expect(page.getByText('A picture holds at most 100 moves, and this route has 102.')).toBeVisible();
});

for (const hasApi of [true, false]) {
  test(`Copy table copies both forms ${hasApi ? 'with' : 'without'} the clipboard API`, async ({
    page,
    game,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await game.open(FROGS);
    const clipboard = await page.evaluateHandle(() => navigator.clipboard);
    if (!hasApi) await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await game.press('Share');
    await expect(game.button('Copy table')).toBeVisible();
    await expect(page.locator('.standing')).toHaveCount(0);
    await game.press('Copy table');
    await expect(page.getByText('Copied')).toBeVisible();
    await expect(page.locator('.standing')).toHaveText('with help');
    const [html, text] = await clipboard.evaluate(async (api) => {
      const [item] = await api.read();
      return Promise.all(['text/html', 'text/plain'].map(async (type) => (await item.getType(type)).text()));
    });
    expect(html).toContain('<td>○○○＿●●●</td>');
    await game.press('Close');
    await game.paste(text);
    await game.expectAt('BBBoAAA', 15);
  });
}

test('Home leads to the Edo problem’s 26 moves', async ({ page }) => {
  await page.goto('./#/');
  await page.locator(`a[href="#/watch/${EDO}"]`).click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', '26');
});
