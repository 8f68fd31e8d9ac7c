import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { costOf } from '../core/answer';
import { legalMoves } from '../core/puzzle';
import { familyOf, puzzleOf } from '../families';
import { strategyFor } from '../library/strategyFor';
import { EDO, leapIds, plainSearch, pourIds, seeded, solved } from '../testing/puzzles';
import { Guide } from './guide';
import { Nearby } from './nearby';
import { finish } from './search';
import { solve } from './solve';
import { NearbyThenTable } from './strategies';
import { Table } from './table';
import { WholeGraph } from './wholeGraph';

function graphOf(puzzle, limit = 20_000) {
  const graph = familyOf(puzzle).graph(puzzle);
  const goal = typeof graph.goal === 'function' ? graph.goal : { ...graph.goal, limit };
  return { ...graph, limit, goal, keyOf: (position) => graph.keyOf(position) };
}

/** Where these picks among the legal moves lead. */
function wander(puzzle, picks) {
  return picks.reduce((position, pick) => {
    const moves = legalMoves(puzzle, position);
    return moves.length === 0 ? position : puzzle.apply(position, moves[pick % moves.length]);
  }, puzzle.start);
}

const picks = fc.array(fc.nat(1000), { maxLength: 12, size: 'max' });

/** Random goals are mostly impossible, so these are given one that play can reach. */
const aimed = (ids) =>
  fc.tuple(ids, picks).map(([id, some]) => {
    const puzzle = puzzleOf(id);
    return familyOf(puzzle).withGoal(puzzle, wander(puzzle, some)).id;
  });

const twinIds = fc
  .tuple(
    fc.integer({ min: 2, max: 4 }),
    fc.constantFrom('', 'd'),
    fc.integer({ min: 1, max: 5 }),
    fc.integer({ min: 4, max: 11 }),
    fc.constantFrom('x-1-1-x-1', 'x-2-2-x-0', '0-2-2-0-2', '3-1-1-0-1', 'any-1-1', 'any-1-2-2', 'sum-3'),
    fc.constantFrom('', '', '_drain', '_tap'),
  )
  .map(([twin, drinks, odd, tub, goal, option]) => {
    const total = /^\d/.test(goal) ? 6 : tub;
    return `pour_${total}-${drinks}${twin}-${drinks}${twin}-${odd}-${twin}_${total}-0-0-0-0_${goal}${option}`;
  });

/** Ponds that a half turn, with the colours exchanged, leaves as they are. */
const symmetricIds = fc
  .tuple(
    fc.constantFrom([7, 1], [9, 1], [3, 3], [1, 7]),
    fc.array(fc.constantFrom(...'AAAAABox1'), { minLength: 4, maxLength: 4 }),
    fc.subarray(['_back', '_own', '_far']),
  )
  .map(([[width, rows], some, options]) => {
    const half = some.slice(0, (width * rows) >> 1);
    const opposite = (cells) => cells.map((cell) => ({ A: 'B', B: 'A' })[cell] ?? cell);
    const start = [...half, 'o', ...opposite(half).reverse()];
    const board = (cells) => cells.join('').replace(new RegExp(`(.{${width}})(?=.)`, 'g'), '$1-');
    return `leap_${board(start)}_${board(opposite(start))}${options.join('')}`;
  });

const STRATEGIES = [
  (puzzle) => new Nearby(graphOf(puzzle), puzzle.start),
  (puzzle) => new WholeGraph(graphOf(puzzle), puzzle.start),
  (puzzle) =>
    new NearbyThenTable(
      new Nearby(graphOf(puzzle), puzzle.start),
      12,
      new Table(puzzle, familyOf(puzzle).space(puzzle)),
    ),
];

describe.each([
  ['pours', pourIds],
  ['pours to one position', aimed(pourIds)],
  ['equal vessels', twinIds],
  ['ponds', fc.oneof(leapIds, aimed(leapIds))],
  ['symmetric ponds', symmetricIds],
])('%s', (_, ids) => {
  test('get the answers and the advice of a plain search, with every cut and merger', () => {
    let solvable = 0;
    const property = fc.property(ids, picks, (id, some) => {
      const puzzle = puzzleOf(id);
      const { distance, solutions } = plainSearch(puzzle, puzzle.start);
      if (distance) solvable++;
      const position = wander(puzzle, some.slice(0, 4));
      const left = plainSearch(puzzle, position).distance;
      const moves = legalMoves(puzzle, position).map((move) => ({
        move,
        cost: costOf(left, plainSearch(puzzle, puzzle.apply(position, move)).distance),
      }));
      for (const strategyOf of STRATEGIES) {
        const { answer, guide } = finish(solve(puzzle, strategyOf(puzzle)));
        expect(answer).toMatchObject(distance === null ? { kind: 'impossible' } : { optimal: distance, solutions });
        const advice = finish(guide.findAdvice(position));
        // Only the strategy with a tiny budget may leave a cost uncounted, and never that of a best move.
        const allowed = moves.map((rated, at) =>
          strategyOf === STRATEGIES[2] && rated.cost !== 0 && advice.moves[at].cost === 'worse'
            ? { ...rated, cost: 'worse' }
            : rated,
        );
        expect(advice).toEqual({ distance: left, moves: allowed });
        expect(finish(guide.route(position))).toHaveLength(left ?? 0);
      }
    });
    fc.assert(property, seeded(200));
    expect(solvable).toBeGreaterThan(25);
  });

  test('are answered rightly or refused truthfully under a small limit', () => {
    let refused = 0;
    const limits = fc.integer({ min: 2, max: 30 });
    const property = fc.property(ids, limits, fc.constantFrom(Nearby, WholeGraph), (id, limit, Strategy) => {
      const puzzle = puzzleOf(id);
      const { distance, solutions } = plainSearch(puzzle, puzzle.start);
      const { answer, guide } = finish(solve(puzzle, new Strategy(graphOf(puzzle, limit), puzzle.start)));
      if (answer.kind === 'tooLarge') {
        refused++;
        expect(distance ?? Infinity).toBeGreaterThan(answer.moreThan);
        expect(guide.strategy.size).toBeLessThanOrEqual(2 * limit);
      } else
        expect(answer).toMatchObject(distance === null ? { kind: 'impossible' } : { optimal: distance, solutions });
    });
    fc.assert(property, seeded(200));
    expect(refused).toBeGreaterThan(5);
  });
});

test.each([
  [EDO, Table],
  ['pour_1000-750-500-333_0-0-0-0_any-250_tap_drain', Nearby],
  ['pour_78-13-13-13-13-13-13-5_78-0-0-0-0-0-0-0_6-12-12-12-12-12-12-0', WholeGraph],
  ['pour_100-50-30-20-11-7-3_100-0-0-0-0-0-0_any-1', NearbyThenTable],
])('%s gets its strategy', (id, Strategy) => {
  expect(strategyFor(puzzleOf(id)).constructor).toBe(Strategy);
});

test('31 frogs a side, whose arrangements pass 2^53, are cut to a few positions', () => {
  const [white, black] = ['A'.repeat(31), 'B'.repeat(31)];
  const puzzle = puzzleOf(`leap_${white}o${black}_${black}o${white}`);
  const { answer, guide } = finish(solve(puzzle, strategyFor(puzzle)));
  expect(answer).toEqual({ kind: 'solvable', optimal: 31 * 33, solutions: 2n });
  expect(guide.strategy.size).toBeLessThan(3000);
});

test('a player who wanders out of reach is led back to the last position that can be advised', () => {
  const puzzle = puzzleOf('leap_AAAAAAoBBBBBB_AAAAAoABBBBBB_back_own');
  const guide = new Guide(puzzle, new Nearby(graphOf(puzzle, 30), puzzle.start));
  const swap = solved(puzzleOf('leap_AAAAAAoBBBBBB_BBBBBBoAAAAAA_back_own')).guide;
  const away = finish(swap.route(puzzle.start, (best) => best.at(-1)));
  const distances = finish(guide.distancesAlong(away));
  expect(distances.length).toBeGreaterThan(2);
  expect(distances.length).toBeLessThan(away.length);
  expect(distances).not.toContain(null);
  expect(finish(guide.lastWinnable(away))).toBe(distances.length - 1);
  const lost = away.slice(0, distances.length).reduce((position, move) => puzzle.apply(position, move), puzzle.start);
  expect(finish(guide.findAdvice(lost))).toBe('beyond');
});

test('puzzles with the longest keys get the answer of a plain search', () => {
  const jugs = fc
    .array(
      fc.oneof(
        fc.constant(1_000_000),
        fc.integer({ min: 1, max: 1e9 }).map((amount) => amount / 1000),
      ),
      { minLength: 5, maxLength: 8 },
    )
    .map(
      (capacities) =>
        `pour_${capacities.join('-')}_${capacities.map((full, at) => (at % 4 ? 0 : full)).join('-')}_sum-0`,
    );
  const ponds = fc
    .tuple(
      fc.array(fc.constantFrom(...'AAABBB123456789'), { minLength: 62, maxLength: 62 }),
      fc.constantFrom(8, 64),
      fc.subarray(['_back', '_own', '_far']),
    )
    .map(([frogs, width, options]) => {
      const board = frogs
        .toSpliced(15, 0, 'o')
        .toSpliced(56, 0, 'o')
        .join('')
        .match(new RegExp(`.{${width}}`, 'g'))
        .join('-');
      return `leap_${board}_${board.replace(/(.)o/, 'o$1')}${options.join('')}`;
    });
  const property = fc.property(
    fc.oneof(jugs, ponds),
    fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
    (id, some) => {
      const draft = puzzleOf(id);
      const puzzle = familyOf(draft).withGoal(draft, wander(draft, some));
      const { distance, solutions } = plainSearch(puzzle, puzzle.start);
      const { answer } = finish(solve(puzzle, new Nearby(graphOf(puzzle), puzzle.start)));
      expect(answer).toEqual({ kind: 'solvable', optimal: distance, solutions });
    },
  );
  fc.assert(property, seeded(60));
});
