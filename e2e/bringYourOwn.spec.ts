import { EDO, EDO_ROUTE, expect, FROGS, Game, posted, TEN, TEN_IN_NINE, test } from './game';

const expectDraft = (page, id) => expect(page.locator('[data-draft-id]')).toHaveAttribute('data-draft-id', id);

test('the Edo problem is typed in, shared, and won in a fresh profile', async ({ page, game, browser }) => {
  await page.goto('./#/new/pour');
  await game.field('Capacities').fill('３２升、10升×3、7升');
  await game.field('Goal').fill('8x4, 0');
  await expectDraft(page, EDO);
  await expect(page.getByRole('status')).toHaveText('26 moves at best, with 20,448 shortest solutions.');
  await game.press('Play it');
  await game.press('Share');
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const link = await game.field('Link').inputValue();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goBack();
  await expectDraft(page, EDO);

  const friend = new Game(await browser.newPage());
  await friend.page.goto(link);
  await friend.play(EDO_ROUTE);
  await friend.expectStars(3);
  await friend.page.close();
});

test('wrong text stays, with a message beside its field', async ({ page, game }) => {
  await page.goto('./#/new/pour');
  await game.field('Capacities').fill('8 <b>5</b>');
  await expect(page.getByRole('alert')).toContainText('cannot be read');
  await game.field('Capacities').fill('8,5,3');
  await game.field('Start').fill('8,6,0');
  await expect(game.field('Start')).toHaveAccessibleDescription(/vessel 2 holds at most 5, not 6/);
  await expect(game.field('Start')).toHaveValue('8,6,0');
  await expect(page.locator('[data-draft-id]')).toHaveCount(0);
});

test('vessels are edited on the board, and the fields follow', async ({ page, game }) => {
  await page.goto('./#/new/pour');
  await expectDraft(page, 'pour_8-5-3_8-0-0_any-4');
  await game.press('Add a vessel');
  await game.spot(3).click();
  await game.press('Remove');
  await game.spot(3).click();
  await game.press('Size: more');
  await expect(game.field('Capacities')).toHaveValue('8, 5, 3');
  await game.press('Find the hardest goal');
  await expectDraft(page, 'pour_8-5-3_8-0-0_4-1-3');
  await expect(page.getByRole('status')).toContainText('7 moves at best');
  await game.spot(2).click();
  await page.getByRole('radio', { name: 'Goal' }).check();
  await game.press('Goal: less');
  await expect(page.getByRole('status')).toContainText('The totals differ');
  await page.keyboard.press('Escape');
  await expect(game.spot(2)).toBeFocused();
  await page.getByRole('switch', { name: 'Drain' }).check();
  await page.getByRole('combobox').selectOption('All added up');
  await expectDraft(page, 'pour_8-5-3_8-0-0_sum-7_drain');
});

test('frogs are placed on the board, and the fields follow', async ({ page, game }) => {
  await page.goto('./#/new/leap');
  await expectDraft(page, FROGS);
  await game.spot(3).click();
  await game.press('Empty pad');
  await expect(game.field('Board')).toHaveValue('WW__BBB');
  await page.getByRole('switch', { name: 'Set the goal' }).check();
  for (const pad of [3, 4]) await game.spot(pad).click();
  await expectDraft(page, 'leap_AAooBBB_BBoBoAA');
  await game.field('Goal').fill('');
  await game.field('Board').fill('oo**-');
  await game.press('- is empty');
  await page.getByRole('switch', { name: 'May go backward' }).check();
  await game.press('Add a row');
  await expectDraft(page, 'leap_AABBo-ooooo_ooooo-oBBAA_back');
});

test('past a million positions the editor waits to be asked', async ({ page, game }) => {
  await page.goto('./#/edit/pour_97-71-53-41_0-0-0-0_48-35-26-0_tap_drain');
  await game.press('Solve it');
  await expect(page.getByRole('status')).toContainText('13 moves at best');
});

test('a pasted route is checked, and what was filled in is marked', async ({ page, game }) => {
  await game.open(TEN);
  await game.paste(posted('ten-seven-three-typo'));
  await expect(page.getByRole('alert')).toHaveText('Line 4 holds 11 in all, where there are 10.');
  await game.field('Route').fill('3 7 0\n6 4 0');
  await game.press('Check route');
  await game.expectAt('6-4-0', 3);
  await expect(page.getByRole('row', { name: /filled in/ })).toHaveCount(2);
});

test('the reading is shown line by line, and the part before a mistake can be kept', async ({ page, game }) => {
  await game.open(TEN);
  await game.press('Paste a route');
  await game.field('Route').fill('My answer\n10→7\n7→3\n10→3\n7→10');
  await expect(page.getByRole('alert')).toContainText('Line 4');
  await expect(page.locator('[data-read]')).toHaveText([/skipped/, /370$/, /343$/, /in question/, /not read/]);
  await game.press('Keep 2 moves');
  await game.expectAt('3-4-3', 2);
});

test('of two equally good readings the player chooses', async ({ page, game }) => {
  await game.open('pour_3-2-1_2-1-0_0-2-1');
  await game.press('Paste a route');
  await game.field('Route').fill('2→1');
  const question = page.getByRole('status').filter({ hasText: 'Which is meant?' });
  await expect(question).toBeVisible();
  await game.press('Check route');
  await expect(question).toBeFocused();
  await page.getByRole('button', { name: 'Pour the 2 into the 1' }).click();
  await game.expectAt('2-0-1', 1);
});

test('a draft outlives a reload and the other family’s tab', async ({ page, game }) => {
  await page.goto('./#/new/pour');
  await game.field('Capacities').fill('8 5 3');
  await game.field('Goal').fill('?, 4, ?');
  await page.locator('main a[href="#/new/leap"]').click();
  await game.field('Board').fill('WW_BB');
  await page.getByRole('switch', { name: /ring/i }).check();
  await page.reload();
  await expectDraft(page, 'leap_AAoBB_BBoAA_ring');
  await page.locator('main a[href="#/new/pour"]').click();
  for (const kind of ['In any vessel', 'All added up', 'Vessel by vessel'])
    await page.getByRole('combobox').selectOption(kind);
  await expectDraft(page, 'pour_8-5-3_8-0-0_x-4-x');
  await game.field('Goal').fill('8, 0, 0');
  await expect(page.getByRole('status')).toContainText('already meets the goal');
  await expect(page.getByRole('button', { name: 'Play it' })).toBeDisabled();
});

test('on a phone typing replaces the ready puzzle, and its field stays where it is', async ({ page, game }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/new/pour');
  const field = game.field('Capacities');
  await field.click();
  await page.keyboard.type('9');
  const { y } = await field.boundingBox();
  await page.keyboard.type(', 5, 3, 2');
  await expect(game.spot(4)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText('The goal is missing.');
  expect((await field.boundingBox()).y).toBe(y);
  await expect(field).toHaveCSS('font-size', '16px');
});

test('the editor and the paste dialog work in a page that the browser has translated', async ({ page, game }) => {
  const translate = () =>
    page.evaluate(() => {
      const texts = document.evaluate('//body//text()[not(parent::textarea)]', document, null, 7);
      for (let index = 0; index < texts.snapshotLength; index++) {
        const text = texts.snapshotItem(index);
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
      }
    });
  await page.goto('./#/new/pour');
  for (const [name, typed] of [
    ['Capacities', '10 7 oops'],
    ['Capacities', '10 7 3'],
    ['Goal', '5 5'],
    ['Goal', '5 5 0'],
  ]) {
    await game.field(name).waitFor();
    await translate();
    await game.field(name).fill(typed);
  }
  await expect(page.getByRole('status')).toContainText('9 moves at best');
  await game.press('Play it');
  await game.press('Paste a route');
  for (const [typed, role, said] of [
    ['3 7 0', 'status', '1 move,'],
    ['3 7 1', 'alert', 'holds 11'],
  ]) {
    await game.field('Route').fill(typed);
    await expect(page.getByRole('dialog').getByRole(role)).toContainText(said);
    await translate();
  }
  await game.press('Check route');
  await expect(page.getByRole('alert')).toContainText('holds 11');
});

test('someone’s game link earns nothing and overwrites nothing', async ({ page, game }) => {
  await game.open(TEN);
  await game.play('1.3');
  await game.open(`${TEN}/${TEN_IN_NINE.slice(0, -4)}`);
  await game.expectAt('2-5-3', 8);
  await game.play('3.1');
  await game.expectStars(0);
  await page.goBack();
  await game.expectAt('7-0-3', 1);
  await page.goForward();
  await game.expectAt('5-5-0', 9);

  await game.press('Restart');
  await expect(page).toHaveURL(new RegExp(`${TEN}$`));
  await game.expectAt('10-0-0', 0);
  await page.reload();
  await game.expectAt('7-0-3', 1);
});

for (const moves of ['1.2-2.3-3.', '1.2-2.3-1.3-3.1']) {
  test(`the link with ${moves} opens as far as it is valid`, async ({ game }) => {
    await game.open(`${TEN}/${moves}`);
    await game.expectAt('3-4-3', 2);
    await expect(game.said).toContainText('cut short or holds an illegal move: move 3');
  });
}

test('a sentence that is not understood is played on the board, and an answer can be changed', async ({
  page,
  game,
}) => {
  await game.open(TEN);
  await game.paste('\nPour 10 into 7. Versez le moyen dans le petit.\nvoir page 12\nPour 3 into 10');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('[data-asks="2"] blockquote')).toHaveText('Versez le moyen dans le petit.');
  await game.press('Skip it');
  await game.press('Change my last answer');
  await expect(page.locator('[data-asks="2"]')).toBeVisible();
  await game.expectAt('3-7-0', 1);
  await game.play('2.3');
  await game.press('Read on');
  await expect(page.locator('[data-asks="3"]')).toBeVisible();
  await game.press('Skip it');
  await game.expectAt('6-4-0', 3);
  await expect(page.locator('[data-asks]')).toHaveCount(0);
  await game.press('Paste a route');
  await page.getByRole('button', { name: 'Change' }).last().click();
  await expect(page.locator('[data-asks="3"] blockquote')).toHaveText('voir page 12');
});

test('on a phone the verdict is in view, offers a tap and a drain, and Enter plays', async ({ page, game }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto('./#/new/pour');
  await game.field('Capacities').fill('5, 3');
  await game.field('Goal').fill('4');
  await expect(page.getByRole('status')).toContainText('With a tap and a drain it can be done');
  const fields = ['Capacities', 'Start', 'Goal'].map((name) => game.field(name));
  for (const part of [page.locator('.board'), ...fields, page.getByRole('status'), game.button('Play it')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(game.button('Add both')).toHaveClass(/primary/);
  await game.press('Add both');
  await expect(page.getByRole('status')).toContainText('6 moves at best');
  await game.field('Goal').press('Enter');
  await expect(game.board).toHaveAttribute('data-puzzle', 'pour_5-3_0-0_any-4_tap_drain');
});
