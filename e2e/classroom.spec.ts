import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { writeHandIn } from '../src/features/classroom/model/handIn';
import { setOf, TEN_PUZZLES, workOf } from '../src/testing/classes';
import { violationsOn } from './axe';
import { expect, FROGS, Game, TEN, TEN_IN_TEN, test } from './game';

const ONE = 'leap_AoB_BoA';
const WIN = '1.2-3.1-2.3';

async function makeSet(game, ids) {
  await game.page.goto('./#/class');
  await game.field('Title').fill('<b>Week</b> 1');
  await game.field('Puzzles').fill(ids.join('\n'));
}

const setLink = (page) => page.locator('a[data-set-link]').getAttribute('href');

async function expectAccessible(page) {
  expect(await violationsOn(page)).toEqual([]);
}

/** What a camera would read from a picture of the element. */
async function scan(element) {
  const { data, width, height } = PNG.sync.read(await element.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test('a set goes out, two pupils share a tablet, and the teacher sees who did what', async ({ game, page }) => {
  await makeSet(game, [TEN, ONE]);
  await page.getByRole('switch', { name: 'Allow help' }).uncheck();
  await page.getByRole('switch', { name: 'Show the best' }).uncheck();
  await page.goto(await setLink(page));
  await expect(page.locator('h1')).toHaveText('<b>Week</b> 1');

  async function handIn() {
    await game.press('Hand in');
    return page.locator('[data-hand-in]').getAttribute('data-hand-in');
  }
  await game.field('Name').fill('山田 花子');
  await page.locator(`a[data-puzzle="${TEN}"]`).click();
  await game.play('1.2');
  await game.press('Restart');
  await page.reload();
  await game.play(TEN_IN_TEN);
  await expect(page.locator('.result')).toContainText('Solved in 10 moves');
  await page.keyboard.type('hs');
  await expect(page.locator('[data-optimal], [data-stars], [data-hint], .stars, .story, .best')).toHaveCount(0);
  await expect(page.locator('a:not([href^="#/set/"])')).toHaveCount(0);
  await expect(page.getByRole('button', { name: /Hint|Idea|Watch|Review|Share|Paste/ })).toHaveCount(0);
  await page.goBack();
  const first = await handIn();

  await game.press('Next pupil');
  await game.field('Name').fill('=Ben');
  await expect(page.locator('a[data-puzzle]').first()).toContainText('Not begun');
  const early = await handIn();
  await page.locator(`a[data-puzzle="${ONE}"]`).click();
  await game.play(WIN);
  await page.goBack();
  const late = await handIn();
  await expectAccessible(page);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /^pour-and-leap:(best|game)/.test(key))),
  ).toEqual([]);

  await page.goto('./#/class');
  await expect(page.locator('.kept-sets li')).toHaveCount(1);
  await game
    .field('Hand-ins')
    .fill(`Hello,\n${first.replace(/.{40}/g, '$&\n> ')}\n${late} ${early} ${early.slice(0, 60)}`);
  const cell = page.locator(`[data-pupil="山田 花子"][data-puzzle="${TEN}"]`);
  await expect(cell).toHaveAttribute('data-moves', '10');
  await expect(cell).toHaveAttribute('data-helped', 'false');
  await expect(cell).toContainText('1 restart');
  await expect(page.locator(`[data-pupil="=Ben"][data-puzzle="${TEN}"]`)).not.toHaveAttribute('data-moves');
  await expect(page.getByRole('row', { name: /Ben/ })).toContainText('best of 2');
  await expect(page.getByRole('alert')).toContainText('Code 4 (=Ben) is damaged');
  await expect(page.locator('.stumbles')).toContainText('1 of 2 went wrong on move 1');
  await expectAccessible(page);

  const [csv] = await Promise.all([page.waitForEvent('download'), game.press('Download CSV')]);
  expect(readFileSync(await csv.path(), 'utf8')).toMatch(/^\uFEFFPupil,.*\n"'=Ben",.*山田 花子/s);

  await cell.click();
  await expect(page.locator('[data-lost]').first()).toHaveAttribute('data-lost', '1');
  await page.goBack();
  await page.evaluate(() => {
    // As in WebKit, the first request has no gesture behind it, and is refused.
    navigator.wakeLock.request = async () => {
      navigator.wakeLock.request = async (kind) => void Object.assign(window, { keptAwake: kind });
      throw new DOMException('', 'NotAllowedError');
    };
  });
  await page.locator('.stumbles a').click();
  await game.expectAt('10-0-0', 0);
  await game.spot(1).click();
  await expect.poll(() => page.evaluate('window.keptAwake')).toBe('screen');
});

test('a name belongs to its tab, and scanned hand-ins make one grid that is kept', async ({ game, page, context }) => {
  await makeSet(game, [ONE]);
  await expect(page.locator('[data-local-only]')).toContainText('npm run share');
  const link = await setLink(page);
  await page.goto(`${link}/1`);
  await page.locator('a[data-puzzle]').click();
  await expect(page.getByRole('alert')).toHaveText('Type your name first.');
  await game.field('Name').fill('Anm');
  await page.locator('a[data-puzzle]').click();

  const other = new Game(await context.newPage());
  await other.page.goto(link);
  await expect(other.field('Name')).toHaveValue('');
  await other.field('Name').fill('Ben');
  await other.press('Hand in');
  const bens = await other.page.locator('[data-hand-in-link]').getAttribute('data-hand-in-link');

  // A tab that is not in front takes seconds over each click.
  await page.bringToFront();
  await page.reload();
  await expect(page.locator('.name-tag')).toHaveText('Anm');
  await game.play(WIN);
  await page.goBack();
  await game.field('Name').fill('Ann');
  await expect(page.locator('a[data-puzzle]')).toContainText('Not begun');
  await game.press('Undo');
  await game.press('Rename');
  await expect(game.field('New name')).toBeFocused();
  await game.field('New name').fill('Ann');
  await game.field('New name').press('Enter');
  await game.press('Hand in');
  const anns = await scan(page.locator('.qr'));
  await expect(page.locator('[data-hand-in-link]')).toHaveAttribute('data-hand-in-link', anns);

  await other.page.bringToFront();
  await other.page.goto(anns);
  await expect(other.page.locator('h1')).toHaveText('Handed in: Ann');
  await other.page.close();
  await page.goto(bens.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('(Ben) is damaged');
  await page.goto(bens);
  await expect(page.locator('h1')).toHaveText('Handed in: Ben');
  await page.getByRole('link', { name: 'All results' }).click();
  await expect(game.field('Hand-ins')).toBeVisible();
  await page.reload();
  const cells = page.locator('[data-pupil]');
  await expect(cells).toHaveText(['3 ★', '–']);
});

const codeOf = (source, at, title = 'Week 1') =>
  writeHandIn({ name: 'Ann', source, at, set: setOf([ONE], { title }), works: at > 1 ? { [ONE]: workOf(WIN) } : {} });

test('namesakes keep their rows until they are joined, and what is deleted stays so', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { isAskedToKeep: true });
  });
  const cells = page.locator('[data-pupil]');
  const openAnn = () => page.getByRole('button', { name: /^Ann/ }).last().click();
  await page.goto(`./#/hand-in/${codeOf('a', 1)}`);
  await expect(page).toHaveURL(/receipt/);
  await page.goto(`./#/hand-in/${codeOf('b', 2)}`);
  await expect(cells).toHaveText(['–', '3 ★']);
  expect(await page.evaluate('window.isAskedToKeep')).toBe(true);
  await game.press('Same pupil');
  await page.reload();
  await page.getByRole('link', { name: 'All results' }).click();
  await expect(page.getByRole('heading', { name: 'Make a set' })).toBeAttached();
  await expect(cells).toHaveText(['3 ★']);
  await expect(cells).toBeInViewport();

  await openAnn();
  await game.button('Another pupil').last().click();
  await expect(cells).toHaveCount(2);
  await game.press('Same pupil');
  await openAnn();
  await game.button('Delete this hand-in').last().dblclick();
  await expect(cells).toHaveText(['–']);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(() => page.evaluate('history.state.depth')).toBeFalsy();
  await page.goBack();
  await page.reload();
  await expect(page.locator('h1')).toHaveText('This hand-in is not here');
});

test('deleting a set’s hand-ins asks first, and every deletion can be undone', async ({ game, page }) => {
  await page.goto('./#/class');
  await game.field('Hand-ins').fill(['One', 'Two'].map((title) => codeOf('a', 2, title)).join());
  const reports = page.locator('.set-report');
  for (const left of [1, 0]) {
    await game.button('Delete these hand-ins').first().dblclick();
    await expect(reports).toHaveCount(left + 1);
    await game.press('Delete');
    await expect(reports).toHaveCount(left);
  }
  await expect(game.button('Undo')).toBeInViewport();
  await game.press('Undo');
  await game.press('Undo');
  await expect(reports).toHaveCount(2);
});

test('a hand-in that storage refuses says so, and stays in the address until it is stored', async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => Object.assign(Storage.prototype, { setItem });
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.goto(`./#/hand-in/${codeOf('a', 2)}`);
  await expect(page.locator('h1')).toHaveText('Not saved: Ann');
  await expect(page).toHaveURL(/PL1/);
  await page.evaluate('makeRoom(), dispatchEvent(new Event("pagehide")), dispatchEvent(new Event("storage"))');
  await expect(page.locator('h1')).toHaveText('Handed in: Ann');
  await expect(page).not.toHaveURL(/PL1/);
});

test('each use of a ready lesson is a set, with its own plan, and Back retraces the way', async ({ game, page }) => {
  await page.goto('./#/class');
  const ready = page.locator('.ready-set > button').first();
  await ready.click();
  const first = await setLink(page);
  await game.press('New set');
  await ready.click();
  expect(await setLink(page)).not.toBe(first);
  await game.field('Title').fill('5B');
  const link = await setLink(page);
  const follow = (name) => page.getByRole('link', { name, exact: true }).click();
  await follow('Lesson plan');
  await follow('Worksheets');
  await expect(page).toHaveURL(link.replace('#/', '#/print/'));
  await expect(page.locator('.answer-key').first()).toBeVisible();
  await follow('Back');
  await page.locator('.plan-items a').first().click();
  await expect(game.board).toBeVisible();
  await follow('Back');
  await expect(page.locator('.lesson-plan h2')).toHaveText('5B');
  await follow('Back');
  await expect(game.field('Title')).toHaveValue('5B');
});

test('in Choose levels, a click on a level’s title or picture ticks it', async ({ game, page }) => {
  await page.goto('./#/class');
  await game.press('Choose levels');
  const levels = page.locator('.picker label');
  await levels.nth(0).locator('.item-text').click();
  await levels.nth(1).locator('.item-picture').click();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(2);
  await expect(levels.first()).toContainText('Easy');
});

const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

test('a lesson plan is one page, and a long solution gets a row for each move on named pages', async ({ page }) => {
  for (const family of ['pour', 'leap']) {
    await page.goto(`./#/plan/${family}`);
    await expect(page.locator('.plan-items a').first()).toHaveAttribute('href', new RegExp(`${family}_`));
    await expect(page.locator('.plan-parts li')).toHaveCount(4);
    expect(await pagesOf(page, 'Letter')).toBe(1);
  }
  await page.goto(`./#/print/${ONE}`);
  await expect(page.locator('.worksheet').first().locator('.written-row:not(.headings)')).toHaveCount(10);
  await page.goto('./#/print/leap_AAAAAAAAoBBBBBBBB_BBBBBBBBoAAAAAAAA');
  await expect(page.locator('.written-row small').getByText('80', { exact: true }).first()).toBeVisible();
  await page.getByRole('switch', { name: 'Answer key' }).uncheck();
  expect(await pagesOf(page, 'Letter')).toBe(await page.locator('.name-line').count());
});

test('ten puzzles fit a QR code that scans, and print a page each before the key', async ({ game, page }) => {
  await makeSet(game, TEN_PUZZLES);
  expect(await scan(page.locator('.qr'))).toBe(await setLink(page));
  await page.getByRole('link', { name: 'Print' }).click();
  await expect(page.locator('.answer-key')).toContainText('26 moves');
  await page.getByRole('switch', { name: 'Answer key' }).uncheck();
  for (const format of ['A4', 'Letter']) expect(await pagesOf(page, format)).toBe(10);
});

test('the investigation counts, tabulates and asks for a prediction before the formula', async ({ game, page }) => {
  const wins = { '1-1': WIN, '2-1': '2.3-4.2-3.4-1.3-2.1', '2-2': '2.3-4.2-5.4-3.5-1.3-2.1-4.2-3.4' };
  for (const [sizes, route] of Object.entries(wins)) {
    await page.goto(`./#/investigate/leap_investigation/${sizes}`);
    await expect(game.board).toHaveAttribute('data-moves', '0');
    await game.play(route);
  }
  await expect(page.locator('.move-tally')).toHaveText('Slides 4Jumps 4');
  await page.locator('.result a').click();
  await expect(page.locator('tbody tr')).toHaveText(['11213', '21325', '22448']);
  const formula = page.locator('.formula');
  await game.field('How many moves for 4 white and 4 black?').fill('23');
  await game.press('See it played');
  await page.getByRole('slider').press('End');
  await expect(page.locator('.move-tally')).toContainText('Slides 8Jumps 16');
  await page.goBack();
  await expect(page.locator('.guess')).toContainText('you predicted 23');
  await expect(formula).toHaveCount(0);
  await page.getByRole('button', { name: 'Black frogs: more' }).last().click();
  await game.field('How many moves for 6 white and 7 black?').fill('55');
  await game.press('See it played');
  await expect(game.board).toBeVisible();
  await page.goBack();
  await expect(formula).toContainText('mn + m + n');
});

async function frameIn(page, baseURL, html) {
  await page.route('**/blog', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.goto(new URL('blog', baseURL).href);
}

test('embeds keep apart, tell their page of each move, and store nothing', async ({ game, page, browser, baseURL }) => {
  await game.open(ONE);
  await game.press('Share');
  await page.getByText('Put it in your own page').click();
  const frame = await game.field('Embed code').inputValue();

  const blog = await browser.newPage();
  await frameIn(
    blog,
    baseURL,
    `${frame}${frame}<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`,
  );
  const [one, other] = [0, 1].map((index) => new Game(blog.locator('iframe').nth(index).contentFrame()));
  await one.play(WIN);
  await other.expectAt('AoB', 0);
  await expect.poll(() => blog.evaluate('heard.map(({ event }) => event)')).toEqual(['move', 'move', 'move', 'solved']);
  expect(await blog.evaluate('heard[3]')).toEqual({
    app: 'pour-and-leap',
    event: 'solved',
    id: ONE,
    moves: WIN.split('-'),
  });
  await blog.reload();
  await one.expectAt('AoB', 0);
  expect(await blog.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  await blog.close();
});

test('an embed plays without a murmur where storage is blocked', async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
  });
  await page.goto(`./#/embed/${FROGS}/3.4`);
  await game.play('5.3');
  await game.expectAt('AABAoBB', 2);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goto('./#/embed/pour_3');
  await expect(page.getByRole('alert')).toHaveText('The start is missing.');
  await expect(page.locator('a, header')).toHaveCount(0);
});
