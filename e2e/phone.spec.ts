import { EDO, EDO_ROUTE, expect, TEN, TEN_IN_NINE, TEN_IN_TEN, test } from './game';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

async function doubleTap(page, control) {
  const { x, y, width, height } = await control.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(120);
  await page.touchscreen.tap(x + width / 2 + 3, y + height / 2);
}

for (const [width, height] of [
  [375, 553],
  [740, 340],
  [1280, 720],
]) {
  test(`at ${width}×${height} the pieces keep their places, and the dock is in sight and clear of them`, async ({
    page,
    game,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open(EDO);
    await page.evaluate(() => document.fonts.ready);
    const survey = () =>
      page.evaluate(() => {
        const boxOf = (element) => element.getBoundingClientRect().toJSON();
        const board = boxOf(document.querySelector('[data-board]'));
        const strays = [
          ...document.querySelectorAll('.dock :is(.message:not(.spoken), .caption, .result, .button)'),
        ].filter((part) => {
          const { left, top, right, bottom } = boxOf(part);
          return (left < board.right && top < board.bottom) || right > innerWidth || bottom > innerHeight;
        });
        const { scrollWidth, scrollHeight } = document.documentElement;
        const spots = [...document.querySelectorAll('[data-spot]')].map(boxOf);
        return { board, spots, strays: strays.map((part) => part.outerHTML), scrollWidth, scrollHeight };
      });
    const atFirst = await survey();
    expect(atFirst).toMatchObject({ strays: [], scrollWidth: width, scrollHeight: height });

    for (const [keys, shows] of [
      ['1221h', '[data-hint]'],
      ['s', '.replay-bar'],
      [EDO_ROUTE.replace(/\D/g, ''), '[data-stars]'],
    ]) {
      await page.keyboard.press('Escape');
      await page.keyboard.type(keys);
      await page.locator(shows).waitFor();
      expect(await survey(), shows).toEqual(atFirst);
    }
    await game.press('Review');
    await page.locator('[data-lost]').first().waitFor();
    expect(await survey()).toEqual(atFirst);
  });
}

test('with text at 200% on a phone held sideways, the road, Settings and the whole board are in reach', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 740, height: 340 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.goto('./');
  await expect(game.button('Settings')).toBeInViewport({ ratio: 1 });
  expect((await page.locator('.road').boundingBox()).width).toBeGreaterThan(360);
  await game.open(TEN);
  await expect(game.board).toBeInViewport({ ratio: 1 });
  await game.hint();
  await expect(game.board).toBeInViewport({ ratio: 1 });
});

test('a double tap does one job, except where the job is a step', async ({ page, game }) => {
  // The guard is an animation that begins at a tap. Both clocks stop, so that no machine is too slow for a double tap.
  await page.addInitScript(() =>
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.tapTime ?? 0 }),
  );
  const browser = await page.context().newCDPSession(page);
  const twice = async (control) => {
    await control.tap({ trial: true });
    await page.evaluate(() => Object.assign(window, { tapTime: Infinity }));
    await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await doubleTap(page, control);
    await page.evaluate(() => Object.assign(window, { tapTime: 0 }));
    await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
  };
  await game.open(TEN);
  await game.type('1.3-3.2-1.3');
  await twice(game.button('Undo'));
  await game.expectAt('7-0-3', 1);
  await twice(game.button('Watch solution'));
  await expect(page.getByRole('slider')).toBeVisible();
  await twice(game.button('Close replay'));
  await game.expectAt('7-0-3', 1);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await twice(game.button('More'));
  await twice(game.button('Review'));
  await twice(game.button('Try again'));
  await expect(game.said).toContainText('Find a better one');
});

test('a win is one card, whose celebration a tap skips, and Enter goes on', async ({ page, game }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.open(TEN);
  await game.type(TEN_IN_NINE);
  await expect(game.result).toContainText('5 = 2×7 − 3×3');
  await expect(page.locator('.dock').locator('button, a')).toHaveCount(4);
  await expect(page.locator('.confetti')).toHaveCount(1);
  await game.result.getByRole('heading').tap();
  await expect(page.locator('.confetti')).toHaveCount(0);
  await expect(game.result.locator('.stamp').last()).toHaveCSS('opacity', '1');
  await page.keyboard.press('Enter');
  await expect(game.board).not.toHaveAttribute('data-puzzle', TEN);
  await page.goBack();
  await game.expectAt('10-0-0', 0);
  await game.press('My best game');
  await game.expectStars(3);
});

test('Back closes what is open, and nothing that was open is left in the history', async ({ page, game }) => {
  const settled = () => page.waitForFunction(() => !history.state.depth);
  await page.goto('./');
  await game.open(TEN);
  await game.press('Watch solution');
  await game.press('Settings');
  await page.getByRole('dialog').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('slider')).toHaveCount(0);

  for (const leave of [
    () => game.press('Close'),
    () => page.reload(),
    async () => {
      await page.getByText('Tools').click();
      await page.getByRole('link', { name: 'Edit' }).click();
      await page.goBack();
    },
  ]) {
    await game.press('More');
    await page.getByRole('dialog').waitFor();
    await leave();
    await settled();
    await expect(page).toHaveURL(new RegExp(`play/${TEN}$`));
  }
  await page.goBack();
  await expect(page.locator('[data-next]')).toBeVisible();
});

test('a pasted route outlasts a reload, until it is left', async ({ page, game }) => {
  await game.open(TEN);
  await game.press('More');
  await game.paste('10 0 0\n3 7 0\n3 4 3');
  await game.expectAt('3-4-3', 2);
  await page.reload();
  await game.expectAt('3-4-3', 2);
  await game.press('Restart');
  await page.reload();
  await game.expectAt('10-0-0', 0);
});

test('moves added to a shared game outlast a reload, and Restart leaves it', async ({ page, game }) => {
  await game.open(`${TEN}/1.2?utm_source=x`);
  await game.type('2.3');
  await page.reload();
  await game.expectAt('3-4-3', 2);
  await game.press('Restart');
  await expect(page).toHaveURL(new RegExp(`${TEN}$`));
  await game.type('1.3');
  await game.open(`${TEN}/start`);
  await game.expectAt('10-0-0', 0);
  await game.open(`${TEN}/${TEN_IN_TEN}`);
  await expect(game.result).toContainText('10 moves; the best is 9');
  await game.press('Try it myself');
  await game.expectAt('7-0-3', 1);
});

test('a page that the browser has translated plays on, and its figures stay true', async ({ page, game }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(
        ({ parentElement }) => !parentElement.closest('font, [translate="no"], noscript, option'),
      ))
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open(EDO);
  for (const key of '1215zh') {
    await translate();
    await page.keyboard.press(key);
  }
  await expect(game.board).toHaveAttribute('data-hint');
  await expect(page.locator('.score b')).toHaveText(['1', '26']);
  await expect(game.said).toContainText(/Hint: .*Pour/);
});

test('the table of a long game opens at the present position', async ({ page, game }) => {
  await game.open(`${EDO}/${EDO_ROUTE.split('-').slice(0, 20).join('-')}`);
  await game.press('More');
  const row = page.locator('.positions [aria-current="true"]');
  await expect(row.getByRole('button')).toHaveText('20');
  await expect(row).toBeInViewport({ ratio: 0.9 });
});

test('a sheet that cannot load leaves the game on the screen', async ({ page, game }) => {
  await game.open(TEN);
  await page.route('**/SettingsDialog*', (route) => route.abort());
  await game.press('Settings');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await game.play('1.2');
});
