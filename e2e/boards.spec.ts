import { EDO, expect, FROGS, LUCAS, TEN, test } from './game';

test.use({ reducedMotion: 'no-preference' });

const SMALL_PHONE = { width: 360, height: 640 };
const row = (side) => `${'A'.repeat(side)}o${'B'.repeat(side)}`;
const swap = (cells) => `leap_${cells}_${[...cells].reverse().join('')}`;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('real text fits the room that the layout keeps for it', async ({ page, game }) => {
  await page.setViewportSize(SMALL_PHONE);
  const decimals = 'pour_12.5-9.5-7.25-6.5-5.5-4.5-3.5-2.5_12.5-9.5-7.25-6.5-5.5-4.5-3.5-0_any-10-9.5-7.25-2.5';
  for (const id of [EDO, decimals, LUCAS]) {
    await page.goto(`./#/play/${id}`);
    await expect(game.board).toHaveAttribute('data-position', id.split('_').at(-2));
    const rooms = game.board.locator('.label, .pad-label, .plaque-area');
    await expect(rooms.first()).toBeVisible();
    const spilt = await rooms.evaluateAll(async (all) => {
      await document.fonts.ready;
      const isWider = (child, room) => child.getBoundingClientRect().width > room.getBoundingClientRect().width + 1;
      return all
        .filter((room) => room.scrollWidth > room.clientWidth + 1 || [...room.children].some((c) => isWider(c, room)))
        .map((room) => room.textContent);
    });
    expect(spilt, id).toEqual([]);
  }
});

test('a dragged vessel follows the hand and pours, with a few renders and not one a frame', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.commits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => window.commits++,
    };
  });
  await game.open(TEN);
  const tub = game.board.locator('.wall.tub');
  const [home] = await middleOf(tub);
  const [from, to] = [await middleOf(game.spot(1)), await middleOf(game.spot(3))];
  const before = await page.evaluate(() => window.commits);
  expect(before).toBeGreaterThan(0);

  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 30 });
  await expect.poll(async () => (await middleOf(tub))[0] - home).toBeCloseTo(to[0] - from[0], -1);
  await page.mouse.up();
  await game.expectAt('7-0-3', 1);
  await expect.poll(async () => (await middleOf(tub))[0]).toBeCloseTo(home, 0);
  expect((await page.evaluate(() => window.commits)) - before).toBeLessThan(15);
});

test('the vessel that pours comes to the front, and the vessels keep their order in the page', async ({ game }) => {
  await game.open(TEN);
  const walls = game.board.locator('.wall');
  const before = await walls.evaluateAll((all) => all.map((wall) => wall.getAttribute('points')));
  for (const move of ['1.2', '2.3', '3.1']) {
    await game.play(move);
    const heights = await walls.evaluateAll((all) => all.map((wall) => +getComputedStyle(wall.closest('svg')).zIndex));
    const inFront = [...heights.keys()].filter((vessel) => heights[vessel] === Math.max(...heights));
    expect(inFront).toEqual([move[0] - 1]);
    expect(await walls.evaluateAll((all) => all.map((wall) => wall.getAttribute('points')))).toEqual(before);
  }
});

test('a hint rings the frog and its pad, and frogs moved in haste all come to rest', async ({ page, game }) => {
  await game.open(FROGS);
  const [from, to] = (await game.hint()).split('.');
  for (const [mark, spot] of [
    ['piece', from],
    ['destination', to],
  ]) {
    const [x] = await middleOf(page.locator(`.arrow-mark.${mark}`));
    expect(x).toBeCloseTo((await middleOf(game.spot(spot)))[0], 0);
  }

  await page.keyboard.type('3564z');
  await game.expectAt('AABABoB', 3);
  const padsOf = (all) => all.map((shape) => Math.round(shape.getScreenCTM().e)).sort((one, other) => one - other);
  const pads = await game.board.locator('.moving .pad').evaluateAll(padsOf);
  await expect.poll(() => game.board.locator('.moving .frog').evaluateAll(padsOf)).toEqual(pads.toSpliced(5, 1));
});

test('a large ring opens at its free pad, and the view follows the play', async ({ page, game }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(`./#/play/${swap(row(20))}_back_own_ring`);
  await expect(game.spot(21)).toBeInViewport({ ratio: 1 });
  for (let pad = 19; pad > 4; pad -= 2) await game.spot(pad).dispatchEvent('click');
  await expect(game.spot(3)).toBeInViewport({ ratio: 1 });
});

test('on a phone, 31 frogs a side have full-sized pads and open at the gap', async ({ page, game }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(`./#/play/${swap(row(31))}`);
  await expect(game.spot(32)).toBeInViewport({ ratio: 1 });
  const { width, height } = await game.spot(31).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThan(43.9);
  await game.play('31.32-33.31');
  await game.expectAt(`${'A'.repeat(30)}BAo${'B'.repeat(30)}`, 2);
});

test('a rule’s picture acts it out, and pads are numbered only for a hint or a key', async ({ page, game }) => {
  await page.setViewportSize(SMALL_PHONE);
  await game.open(`${FROGS}_far`);
  const number = game.board.locator('.spot-number').first();
  await expect(number).toBeHidden();
  await game.press('A frog may jump two at once.');
  const jumper = page.locator('.rule-example .frog').last();
  const [start] = await middleOf(jumper);
  await expect.poll(async () => (await middleOf(jumper))[0], { intervals: [50] }).toBeGreaterThan(start + 60);
  await game.hint();
  await expect(number).toBeVisible();
  await page.reload();
  await game.open(`${FROGS}_far`);
  await page.keyboard.press('b');
  await expect(number).toBeVisible();
});

test('a key’s number takes no tap from a small vessel', async ({ page, game }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await game.open('pour_12-5-3-d4-d4-d4_12-0-0-0-0-0_0-0-0-4-4-4');
  await page.keyboard.press('1');
  await page.mouse.click(...(await middleOf(game.board.locator('.spot-number').nth(2))));
  await game.expectAt('9-0-3-0-0-0', 1);
});

test('a sheet slides away without holding up the game, and Forward passes over it', async ({ page, game }) => {
  await game.open(TEN);
  await game.press('Settings');
  await page.getByRole('dialog').press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.type('1.2');
  await expect(page.locator('dialog')).toHaveCount(0);

  await game.press('Settings');
  await expect.poll(() => page.evaluate(() => history.state?.depth)).toBe(1);
  await game.open(FROGS);
  await page.goBack();
  await expect(game.board).toHaveAttribute('data-puzzle', TEN);
  await expect.poll(() => page.evaluate(() => history.state?.depth ?? 0)).toBe(0);
  await page.evaluate(() => history.forward());
  await expect(game.board).toHaveAttribute('data-puzzle', FROGS);
});

test('a browser that forces dark pages leaves the light theme alone', async ({ page, game }) => {
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await game.open(FROGS);
  await page.evaluate(() => Object.assign(document.documentElement.dataset, { theme: 'light' }));
  await page.evaluate(() => document.fonts.ready);
  const unforced = await game.board.screenshot();
  await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await game.board.screenshot()).equals(unforced)).toBe(true);
});
