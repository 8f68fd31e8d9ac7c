import { EDO, expect, TEN, test } from './game';

/** Presses Tab until the target has the focus, as someone with no mouse must. */
async function tabTo(target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 120; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function activate(target) {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

test('a level is chosen, heard, hinted and won without sight or mouse', async ({ page, game }) => {
  const { keyboard } = page;
  await page.goto('./');
  await activate(page.getByRole('link', { name: /^Half and half 3 moves at best 0 of 3 stars$/ }));
  await expect(page.getByRole('heading', { level: 1, name: 'Half and half' })).toBeFocused();

  await keyboard.press('b');
  await expect(game.said).toContainText('The 4 holds 4. The 3 holds 0. The 1 holds 0. Divide 4 into 2 shares of 2.');
  await keyboard.press('h');
  await expect(game.said).toContainText('Hint: Next, make the first 2. The chain: 3, 2. Pour the 4 into the 3.');
  await activate(game.button('The 4 holds 4. Its goal is 2.'));
  await keyboard.press('ArrowRight');
  await expect(page.locator(':focus')).toHaveAccessibleName('The 3 holds 0. Its goal is 2. A legal target.');
  await keyboard.press('Enter');
  await expect(game.said).toHaveText(
    'Move 1. Poured 3 from the 4 into the 3. They now hold 1 and 3. Next, make the first 2.',
  );
  await keyboard.press('z');
  await expect(game.said).toHaveText('Move 1 is taken back.');
  await keyboard.type('y2331');
  await expect(game.said).toContainText('3 moves: none is shorter. Solved with help.');
  await keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Next level' })).toBeFocused();
});

test('equal vessels have different names, and ? lists the keys', async ({ page, game }) => {
  await game.open(EDO);
  await expect(page.locator('[data-spot]')).toHaveText([
    /The 32/,
    /The first 10/,
    /The second 10/,
    /The third 10/,
    /The 7/,
  ]);
  await game.spot(1).focus();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Read out the board');
  await page.keyboard.press('Escape');
  await expect(game.spot(1)).toBeFocused();
});

test('a replay and a review are followed by ear', async ({ page, game }) => {
  const { keyboard } = page;
  await game.open(TEN);
  await keyboard.type('13s');
  await expect(game.button('Pause')).toBeFocused();
  await tabTo(page.getByRole('slider'));
  await keyboard.press('End');
  await keyboard.press('Home');
  await keyboard.press('ArrowRight');
  await expect(game.said).toContainText('Move 1. Poured 7 from the 10 into the 7. They now hold 3 and 7.');
  await keyboard.press('Escape');
  await expect(game.button('Watch solution')).toBeFocused();

  await activate(game.button('Review'));
  await expect(page.getByRole('group', { name: 'Where the moves went' })).toBeFocused();
  await expect(game.said).toHaveText(
    'You played: Pour the 10 into the 3. Move 1 loses 1 move. It is slower: 10 moves from here, against 9 by way of 7 → 4 → 1 → 5.',
  );
  await activate(game.button('Try again'));
  await keyboard.type('12');
  await expect(game.said).toHaveText('Yes, that is a best move.');
});

test('the editor is used by ear', async ({ page, game }) => {
  await page.goto('./#/new/leap');
  await tabTo(game.field('Board'));
  await page.keyboard.type('WWBB');
  await expect(page.getByRole('alert')).toContainText('There is no empty pad');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('_');
  await expect(page.getByRole('status')).toHaveText('8 moves at best, with 2 shortest solutions.');
  await activate(game.button('Play it'));
  // The editor's own board has such a pad too.
  await expect(game.board.locator(game.spot(3))).toHaveAccessibleName('Pad 3: empty.');
  await page.keyboard.type('2');
  await expect(game.said).toHaveText('Move 1. The white frog slid from pad 2 to pad 3.');
});
