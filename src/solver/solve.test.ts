import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMoves, parseMoves, positionAfter } from '../core/moves';
import { familyOf, puzzleOf } from '../families';
import known from '../testing/knownPuzzles.json';
import { EDO, FROGS, leapIds, plainSearch, pourIds, seeded, solved } from '../testing/puzzles';
import { DirectTable, HashedTable } from './distanceTable';
import { edgesFrom, searchForward } from './forward';
import { finish } from './search';
import { anotherSolution } from './variation';

const reachable = (puzzle) => finish(searchForward(puzzle, { cap: Infinity }));

function expectWinning(puzzle, moves, length) {
  expect(parseMoves(puzzle, formatMoves(moves)).rejected).toBeNull();
  expect(moves).toHaveLength(length);
  expect(puzzle.isGoal(positionAfter(puzzle, moves, length))).toBe(true);
}

test.each(known.filter((row) => !row.slow))('$id takes $optimal moves', ({ id, optimal, solutions }) => {
  const puzzle = puzzleOf(id);
  const { answer, guide } = solved(puzzle);
  if (optimal === null) return expect(answer.kind).toBe('impossible');
  expect(answer).toEqual({ kind: 'solvable', optimal, solutions: BigInt(solutions) });
  expectWinning(puzzle, finish(guide.route(puzzle.start)), optimal);
});

test.each([
  [EDO, 6209],
  [FROGS, 72],
])('%s: the distance from each of its %i positions equals a forward search’s', (id, size) => {
  const puzzle = puzzleOf(id);
  const { guide } = solved(puzzle);
  const tree = reachable(puzzle);
  expect(tree.positions).toHaveLength(size);

  // Thousands of searches, so they run over node numbers.
  const next = tree.positions.map((_, node) => edgesFrom(puzzle, tree, node).map((edge) => edge.node));
  const isGoal = tree.positions.map((position) => puzzle.isGoal(position));
  const forwardDistance = (from) => {
    const depth = new Int32Array(size).fill(-1);
    const queue = [from];
    depth[from] = 0;
    for (const node of queue) {
      if (isGoal[node]) return depth[node];
      for (const child of next[node]) {
        if (depth[child] >= 0) continue;
        depth[child] = depth[node] + 1;
        queue.push(child);
      }
    }
    return null;
  };
  expect(tree.positions.map((position) => guide.distance(position))).toEqual(
    next.map((_, node) => forwardDistance(node)),
  );
});

describe.each([
  ['pour', pourIds],
  ['leap', leapIds],
])('random %s puzzles', (_, ids) => {
  test('get the answers of a plain forward search, from the start and from elsewhere', () => {
    const kinds = { solvable: 0, impossible: 0 };
    const property = fc.property(ids, fc.array(fc.nat(), { minLength: 3, maxLength: 3 }), (id, picks) => {
      const puzzle = puzzleOf(id);
      const { answer, guide } = solved(puzzle);
      const { distance, solutions } = plainSearch(puzzle, puzzle.start);
      kinds[answer.kind]++;
      expect(answer).toMatchObject(distance === null ? { kind: 'impossible' } : { optimal: distance, solutions });
      if (distance !== null) expectWinning(puzzle, finish(guide.route(puzzle.start)), distance);

      const { positions } = reachable(puzzle);
      expect(positions.length - 1).toBeLessThanOrEqual(familyOf(puzzle).space(puzzle)?.positionBound ?? Infinity);
      for (const position of picks.map((pick) => positions[pick % positions.length])) {
        expect(guide.distance(position)).toBe(plainSearch(puzzle, position).distance);
      }
    });
    fc.assert(property, seeded(1200));
    expect(Math.min(kinds.solvable, kinds.impossible)).toBeGreaterThan(200);
  });
});

test.each([
  ['pour_10-6-4_10-0-0_any-5', 'commonFactor'],
  ['pour_8-5-3_8-0-0_4-5-0', 'totalTooSmall'],
  ['pour_8-5-3_8-0-0_4-3-0', 'totalTooLarge'],
  ['pour_8-5-3_8-0-0_2-6-0', 'overCapacity'],
  ['pour_6-7_0-0_sum-20_tap_drain', 'overAllVessels'],
  ['pour_6-7_0-0_any-1-2-3_tap', 'tooFewVessels'],
  ['pour_8-5-3_8-0-0_4-2-2', 'noneEmptyOrFull'],
  ['leap_AB_BA', 'noEmptyPad'],
])('%s is impossible for a simple reason', (id, reason) => {
  expect(puzzleOf(id).obstacle[0]).toBe(reason);
});

test('an impossible puzzle with no simple reason says how many positions were searched', () => {
  const puzzle = puzzleOf('leap_AAAAABBBBBo_BBBBBoAAAAA');
  expect(solved(puzzle).answer).toEqual({ kind: 'impossible', searched: reachable(puzzle).positions.length });
});

test('a puzzle past the cap on positions is refused with what was learnt', () => {
  // Filling all eight jugs takes eight moves, and the cap falls early in the eighth layer. Without it, this would be solved.
  const { answer, guide } = solved(puzzleOf('pour_997-887-773-661-557-443-331-211_0-0-0-0-0-0-0-0_sum-4860_tap_drain'));
  expect(answer).toEqual({ kind: 'tooLarge', moreThan: 7 });
  expect(guide.strategy.size).toBe(2_097_152);
});

test.each([
  ['pour_100-31-23-19-13-11_100-0-0-0-0-0_50-20-15-10-5-0', 1_154_880],
  ['pour_97-71-53-41_0-0-0-0_48-35-26-0_tap_drain', 2_025_408],
])('the size of %s is known before any search', (id, positions) => {
  expect(familyOf(puzzleOf(id)).space(puzzleOf(id)).positionBound).toBe(positions);
});

test.each([new DirectTable(5000), new HashedTable()])('a table keeps distances past 255 and 65,535', (table) => {
  const distances = Array.from({ length: 5000 }, (_, index) => (index < 600 ? index : index * 3571));
  for (const [index, distance] of distances.entries()) table.add(index, distance);
  expect(table.add(7, 1)).toBe(false);
  expect(distances.map((_, index) => table.get(index))).toEqual(distances);
});

test('another solution is as short, and different', () => {
  const puzzle = puzzleOf(EDO);
  const { guide } = solved(puzzle);
  const first = finish(guide.route(puzzle.start));
  const second = finish(anotherSolution(guide, first, 'a'));
  expectWinning(puzzle, second, 26);
  expect(formatMoves(second)).not.toBe(formatMoves(first));
});
