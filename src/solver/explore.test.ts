import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_SURVEYED } from '../core/limits';
import { puzzleOf } from '../families';
import { EDO, FROGS, leapIds, plainSearch, pourIds, seeded, solved, TEN } from '../testing/puzzles';
import { searchForward } from './forward';
import { finish } from './search';
import { survey } from './survey';
import { trace } from './trace';

const layerSizes = ({ layerStarts }) => layerStarts.slice(1).map((end, layer) => end - layerStarts[layer]);

test('the survey of the Edo problem has the known layers', () => {
  const found = finish(survey(puzzleOf(EDO)));
  expect(layerSizes(found).slice(0, 6)).toEqual([1, 4, 12, 28, 44, 70]);
  expect(found.parents).toHaveLength(6209);
  expect(found.shortestNodes).toHaveLength(298);
});

test('a survey that is cut short holds whole layers only', () => {
  const puzzle = puzzleOf('pour_100-31-23-19-13-11_100-0-0-0-0-0_50-20-15-10-5-0');
  const found = finish(survey(puzzle));
  const { depths } = finish(searchForward(puzzle, { cap: MOST_SURVEYED + 1000 }));
  expect(found.complete).toBe(false);
  expect(layerSizes(found)).toEqual(
    layerSizes(found).map((_, layer) => depths.filter((depth) => depth === layer).length),
  );
  expect(found.shortestNodes).toEqual([]);
});

test('backtracking finds both frog solutions, with less work when jams are cut', () => {
  const [plain, cut] = ['backtrack', 'prune'].map((strategy) => finish(trace(puzzleOf(FROGS), strategy)));
  expect([plain.solutions, cut.solutions]).toEqual([2, 2]);
  expect(plain.tried).toBe(101);
  expect(cut.tried).toBeLessThan(plain.tried);
});

test('a position that looks jammed can never be won', () => {
  let jams = 0;
  const property = fc.property(leapIds, (id) => {
    const puzzle = puzzleOf(id);
    const { guide } = solved(puzzle);
    const { positions } = finish(searchForward(puzzle, { cap: 300 }));
    for (const position of positions.filter((one) => puzzle.jammed(one).length > 0)) {
      jams++;
      expect(guide.distance(position)).toBeNull();
    }
  });
  fc.assert(property, {
    ...seeded(600),
    examples: [[FROGS], ['leap_AAAAoBBBB_BBBBoAAAA'], ['leap_AAAooBBB_BBBooAAA']],
  });
  expect(jams).toBeGreaterThan(500);
});

test('the first depth-first answer to the Edo problem is thousands of moves long', () => {
  expect(finish(trace(puzzleOf(EDO), 'depth')).length).toBeGreaterThan(2000);
});

test('for 10-7-3, breadth-first finds 9 moves and depth-first 12', () => {
  expect(['breadth', 'depth'].map((strategy) => finish(trace(puzzleOf(TEN), strategy)).length)).toEqual([9, 12]);
});

test('breadth-first finds the fewest moves, and depth-first finds a way whenever there is one', () => {
  const property = fc.property(fc.oneof(pourIds, leapIds), (id) => {
    const puzzle = puzzleOf(id);
    const { distance } = plainSearch(puzzle, puzzle.start);
    expect(finish(trace(puzzle, 'breadth'))).toMatchObject({ length: distance, isCutShort: false });
    expect(finish(trace(puzzle, 'depth')).length === null).toBe(distance === null);
  });
  fc.assert(property, seeded(200));
});

test('a search that meets its limit is marked as cut short', () => {
  const found = finish(trace(puzzleOf('leap_o12345678_o87654321_ring'), 'breadth'));
  expect(found).toMatchObject({ length: null, isCutShort: true, tried: MOST_SURVEYED });
});
