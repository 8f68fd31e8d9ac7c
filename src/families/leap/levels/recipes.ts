import { range } from '../../../core/numbers';
import type { Random } from '../../../core/random';
import type { Recipe, Recipes } from '../../../core/recipe';
import { LeapPuzzle } from '../rules/puzzle';
import { BLACK, EMPTY, type LeapOptions, WHITE } from '../rules/setup';
import { taskOf } from '../rules/task';

type Rules = Partial<LeapOptions>;
type Span = readonly [least: number, most: number];

/** A start and a goal for a row of so many frogs. */
type Layout = (random: Random, frogs: number) => readonly [start: number[], goal: number[]];

const BASIC: LeapOptions = { back: false, own: false, far: false, ring: false };

function times(count: number, cell: number): number[] {
  return Array(count).fill(cell);
}

/** The colours differ by one frog at most, so that they can alternate. */
function sides(random: Random, frogs: number, gaps = 1): number[] {
  const whites = random.pick([Math.floor(frogs / 2), Math.ceil(frogs / 2)]);
  return [...times(whites, WHITE), ...times(gaps, EMPTY), ...times(frogs - whites, BLACK)];
}

/** A tidy goal has its gap at an end or in the middle. */
function withTidyGap(random: Random, frogs: readonly number[]): number[] {
  const middle = frogs.length % 2 === 0 ? [frogs.length / 2] : [];
  return frogs.toSpliced(random.pick([0, frogs.length, ...middle]), 0, EMPTY);
}

const swap: Layout = (random, frogs) => {
  const fewest = frogs > 5 ? 2 : 1;
  const whites = random.between(fewest, frogs - fewest);
  const start = [...times(whites, WHITE), ...times(random.pick([1, 1, 2]), EMPTY), ...times(frogs - whites, BLACK)];
  return [start, start.toReversed()];
};

const alternate: Layout = (random, frogs) => {
  const start = sides(random, frogs);
  const lead = 2 * start.indexOf(EMPTY) - frogs || random.pick([1, -1]);
  const colours = lead > 0 ? [WHITE, BLACK] : [BLACK, WHITE];
  const row = range(frogs).map((place) => colours[place % 2]);
  return [start, withTidyGap(random, row)];
};

const alternateFromMixed: Layout = (random, frogs) => {
  const [start, goal] = alternate(random, frogs);
  return [random.shuffled(start), goal];
};

const gather: Layout = (random, frogs) => {
  const goal = sides(random, frogs).toReversed();
  return [random.shuffled(goal), goal];
};

const putInOrder: Layout = (random, frogs) => {
  const numbers = range(frogs + 1).slice(1);
  return [
    [EMPTY, ...random.shuffled(numbers)],
    [EMPTY, ...numbers],
  ];
};

function inRow(layout: Layout, frogs: Span, ...choices: Rules[]): Recipe {
  return (random) => {
    const [start, goal] = layout(random, random.between(...frogs));
    return new LeapPuzzle({ width: start.length, start, goal, ...BASIC, ...random.pick([{}, ...choices]) });
  };
}

/** White fills the pond from the top left and black from the bottom right, by rows or by columns. */
function swapInPond(...shapes: (readonly [width: number, rows: number])[]): Recipe {
  return (random) => {
    const [width, rows] = random.pick(shapes);
    const cells = width * rows;
    const gaps = 2 - (cells % 2);
    const line = sides(random, cells - gaps, gaps);
    const byColumns = range(cells).map((cell) => line[(cell % width) * rows + Math.floor(cell / width)]);
    const start = random.pick([line, byColumns]);
    return new LeapPuzzle({ width, start, goal: start.toReversed(), ...BASIC, ...random.pick([{}, BACK, OWN]) });
  };
}

const [BACK, OWN, RING]: Rules[] = [{ back: true }, { own: true }, { ring: true }];
const FREE: Rules = { back: true, own: true };
const FAR: Rules = { ...FREE, far: true };

export const LEAP_RECIPES: Recipes<LeapPuzzle> = {
  kindOf: ({ setup }) => taskOf(setup),
  // Up to seven pads lie in a straight line on a phone.
  easy: [inRow(swap, [3, 5]), inRow(alternateFromMixed, [5, 6]), inRow(gather, [5, 6])],
  medium: [
    inRow(swap, [5, 8], OWN, FREE, FAR),
    inRow(alternate, [6, 10], OWN, FREE, RING),
    inRow(gather, [6, 8], BACK, FREE),
    inRow(putInOrder, [4, 5], RING),
    swapInPond([3, 2], [4, 2], [3, 3]),
  ],
  hard: [
    inRow(swap, [7, 9], OWN, FREE, FAR),
    inRow(alternate, [8, 11], FREE, RING),
    inRow(gather, [8, 10], BACK, FREE, RING),
    inRow(putInOrder, [5, 6], RING),
    swapInPond([4, 2], [5, 2], [3, 3]),
  ],
};
