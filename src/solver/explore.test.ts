import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_SURVEYED } from '../core/limits';
import { puzzleOf } from '../families';
import { EDO, FROGS, leapIds, seeded, solved } from '../testing/puzzles';
import { backtrack, dive } from './depthFirst';
import { searchForward } from './forward';
import { finish } from './search';
import { survey } from './survey';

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
  const [plain, cut] = [false, true].map((cutJams) => finish(backtrack(puzzleOf(FROGS), cutJams)));
  expect([plain.solutions, cut.solutions]).toEqual([2, 2]);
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
  expect(finish(dive(puzzleOf(EDO))).length).toBeGreaterThan(2000);
});
