import fc from 'fast-check';
import { legalMoves, positionKey } from '../core/puzzle';
import { strategyFor } from '../library/strategyFor';
import { finish } from '../solver/search';
import { solve } from '../solver/solve';

export const EDO = 'pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0';
export const FROGS = 'leap_AAAoBBB_BBBoAAA';
export const TEN = 'pour_10-7-3_10-0-0_5-5-0';

export const solved = (puzzle) => finish(solve(puzzle, strategyFor(puzzle)));

export const seeded = (numRuns) => ({ seed: 1657, numRuns });

/** A plain forward search, sharing nothing with the solver: the fewest moves and the number of ways. */
export function plainSearch(
  puzzle,
  from,
  successors = (position) => legalMoves(puzzle, position).map((move) => puzzle.apply(position, move)),
) {
  const seen = new Set([positionKey(from)]);
  let layer = new Map([[positionKey(from), { position: from, ways: 1n }]]);
  for (let distance = 0; layer.size > 0; distance++) {
    const goals = [...layer.values()].filter(({ position }) => puzzle.isGoal(position));
    if (goals.length > 0) return { distance, solutions: goals.reduce((total, { ways }) => total + ways, 0n) };
    const next = new Map();
    for (const { position, ways } of layer.values()) {
      for (const child of successors(position)) {
        const key = positionKey(child);
        if (!seen.has(key)) next.set(key, { position: child, ways: (next.get(key)?.ways ?? 0n) + ways });
      }
    }
    for (const key of next.keys()) seen.add(key);
    layer = next;
  }
  return { distance: null, solutions: 0n };
}

const options = (names) => fc.subarray(names).map((chosen) => chosen.map((name) => `_${name}`).join(''));

const vessel = fc.record({
  capacity: fc.integer({ min: 1, max: 7 }),
  drinker: fc.constantFrom(false, false, false, true),
  start: fc.oneof(fc.constantFrom(0, 7), fc.nat(7)),
  goal: fc.option(fc.nat(7), { freq: 2 }),
});

/** Canonical ids of small pour puzzles, over every kind of goal and option. */
export const pourIds = fc
  .tuple(
    fc.array(vessel, { minLength: 2, maxLength: 4 }),
    fc.constantFrom('each', 'any', 'sum'),
    fc.array(fc.nat(6), { minLength: 1, maxLength: 3 }),
    fc.constantFrom(1, 1, 2, 0.25),
    options(['tap', 'drain']),
  )
  .map(([vessels, kind, amounts, scale, chosen]) => {
    const list = (item) => vessels.map(item).join('-');
    const goals = {
      each: list(({ goal, capacity }) => (goal === null ? 'x' : (goal % (capacity + 1)) * scale)),
      any: `any-${amounts
        .toSorted()
        .map((amount) => amount * scale)
        .join('-')}`,
      sum: `sum-${amounts.reduce((total, amount) => total + amount) * scale}`,
    };
    const capacities = list(({ capacity, drinker }) => (drinker ? 'd' : '') + capacity * scale);
    return `pour_${capacities}_${list(({ start, capacity }) => Math.min(start, capacity) * scale)}_${goals[kind]}${chosen}`;
  });

/** Canonical ids of small ponds, over every option. */
export const leapIds = fc.constantFrom([4, 1], [6, 1], [7, 1], [1, 5], [3, 2], [4, 2], [2, 3]).chain(([width, rows]) =>
  fc
    .array(fc.constantFrom(...'AAAABBBBo12x'), { minLength: width * rows - 1, maxLength: width * rows - 1 })
    .chain((some) => {
      const cells = some.toSpliced(some.length >> 1, 0, 'o');
      const pieces = cells.filter((cell) => cell !== 'x');
      const board = (all) =>
        all
          .join('')
          .match(new RegExp(`.{${width}}`, 'g'))
          .join('-');
      return fc
        .tuple(fc.shuffledSubarray(pieces, { minLength: pieces.length }), options(['back', 'own', 'far', 'ring']))
        .filter(
          ([, chosen]) =>
            !chosen.includes('ring') ||
            (rows === 1 && pieces.length === width && width >= (chosen.includes('far') ? 7 : 5)),
        )
        .map(([shuffled, chosen]) => {
          const left = [...shuffled];
          return `leap_${board(cells)}_${board(cells.map((cell) => (cell === 'x' ? cell : left.shift())))}${chosen}`;
        });
    }),
);
