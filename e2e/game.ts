import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';

export { expect };

export const EDO = 'pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0';
export const TEN = 'pour_10-7-3_10-0-0_5-5-0';
export const FROGS = 'leap_AAAoBBB_BBBoAAA';
export const LUCAS = 'leap_AAABB-AAABB-AAoBB-AABBB-AABBB_BBBAA-BBBAA-BBoAA-BBAAA-BBAAA';
export const TEN_IN_NINE = '1.2-2.3-3.1-2.3-3.1-2.3-1.2-2.3-3.1';
export const TEN_IN_TEN = '1.3-3.2-1.3-3.2-1.3-3.2-2.1-3.2-1.3-3.2';
export const PHONE = { width: 390, height: 740 };

export const posted = (name) => readFileSync(new URL(`../src/testing/routes/${name}.txt`, import.meta.url), 'utf8');

/** The moves between the positions of a posted route, worked out without the game's own reader. */
function movesBetween(positions, gave, took) {
  const spot = (step, test) => 1 + positions[step].findIndex((value, index) => test(value, positions[step + 1][index]));
  return positions
    .slice(1)
    .map((_, step) => `${spot(step, gave)}.${spot(step, took)}`)
    .join('-');
}

export const EDO_ROUTE = movesBetween(
  posted('edo-26-counting-down')
    .trim()
    .split('\n')
    .slice(1)
    .reverse()
    .map((line) => line.match(/\d+/g).slice(1).map(Number)),
  (before, after) => after < before,
  (before, after) => after > before,
);

export const frogRoute = (name) =>
  movesBetween(
    ['2221333', ...posted(name).match(/\d+/g)].map((row) => [...row]),
    (_, after) => after === '1',
    (before) => before === '1',
  );

/** Runs in the page. It fails on a move that is refused, and on a spot that a finger could not reach. */
async function makeMoves(board, moves) {
  async function choose(name) {
    const spot = board.querySelector(`[data-spot="${name}"]`);
    spot.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = spot.getBoundingClientRect();
    if (!spot.contains(document.elementFromPoint(x + width / 2, y + height / 2))) throw new Error(`${name} is covered`);
    spot.click();
    // React draws a click's result in a microtask.
    await Promise.resolve();
  }
  for (const move of moves.split('-')) {
    const [from, to] = move.split('.');
    const before = board.dataset.position;
    await choose(from);
    if (board.dataset.position === before) await choose(to);
    if (board.dataset.position === before) throw new Error(`${move} was refused`);
  }
}

/** A player's view of a page. */
export class Game {
  constructor(page) {
    this.page = page;
    this.board = page.locator('[data-board]');
    this.said = page.locator('.message [role="status"]');
    this.result = page.locator('[data-stars]');
  }

  async open(path) {
    await this.page.goto(`./#/play/${path}`);
    // The last puzzle's board may still be there.
    await expect(this.board).toHaveAttribute('data-puzzle', path.split('/')[0]);
    await expect(this.board).toHaveAttribute('data-optimal');
    await expect(this.page.locator('[data-spot]').first()).toBeVisible();
  }

  spot(name) {
    return this.page.locator(`[data-spot="${name}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Makes moves from inside the page, which is many times quicker than by mouse. It first waits for the board to take taps. */
  async play(moves) {
    await this.spot(moves.split('.')[0]).click({ trial: true });
    await this.board.evaluate(makeMoves, moves);
  }

  /** Makes moves with a real device. A frog with one way to go needs no second choice. */
  async playWith(moves, choose) {
    for (const move of moves.split('-')) {
      const [from, to] = move.split('.');
      const before = await this.board.getAttribute('data-position');
      await choose(from);
      if ((await this.board.getAttribute('data-position')) === before) await choose(to);
      await expect(this.board).not.toHaveAttribute('data-position', before);
    }
  }

  click(moves) {
    return this.playWith(moves, (spot) => this.spot(spot).click());
  }

  type(moves) {
    return this.playWith(moves, (spot) => this.page.keyboard.press(spot));
  }

  async hint() {
    await this.press('Hint');
    await expect(this.board).toHaveAttribute('data-hint');
    return this.board.getAttribute('data-hint');
  }

  /** The first hint is asked for with the button, and the rest with its key, which is quicker. */
  async winByHints() {
    await this.play(await this.hint());
    while ((await this.result.count()) === 0) {
      await this.page.keyboard.press('h');
      await this.board.evaluate(makeMoves, await this.page.locator('[data-hint]').getAttribute('data-hint'));
    }
  }

  async paste(text) {
    await this.press('Paste a route');
    await this.field('Route').fill(text);
    await this.press('Check route');
  }

  async expectAt(position, moves) {
    await expect(this.board).toHaveAttribute('data-position', position);
    await expect(this.board).toHaveAttribute('data-moves', String(moves));
  }

  expectStars(stars) {
    return expect(this.result).toHaveAttribute('data-stars', String(stars));
  }
}

/** Every test also fails on an uncaught error, in any of its pages. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (event) => errors.push(event.error().message));
    await use(context);
    expect(errors.filter((message) => !message.includes('on purpose'))).toEqual([]);
  },
  game: ({ page }, use) => use(new Game(page)),
});
