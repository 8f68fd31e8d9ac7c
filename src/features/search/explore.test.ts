import { expect, test } from 'vitest';
import { puzzleOf } from '../../families';
import { dive } from '../../solver/depthFirst';
import { finish } from '../../solver/search';
import { survey } from '../../solver/survey';
import { TEN } from '../../testing/puzzles';
import { dotOf, svgOf } from './graphFiles';
import { breadthWalk, depthWalk } from './walks';

const puzzle = puzzleOf(TEN);
const surveyed = finish(survey(puzzle));
const named = (positions) => positions.map((position) => puzzle.format(position));

test('the queue holds what is found and not yet looked at; the stack, the way back', () => {
  const [breadth, depth] = [breadthWalk(surveyed), depthWalk(surveyed, finish(dive(puzzle)))];
  expect(named(breadth.at(1).listed)).toEqual(['7-0-3', '0-7-3', '3-4-3']);
  expect(named(depth.at(2).listed)).toEqual(['3-7-0', '10-0-0']);
  for (const walk of [breadth, depth]) expect(named([walk.at(walk.steps - 1).current])).toEqual(['5-5-0']);
  expect([breadth.length, depth.length]).toEqual([9, 12]);
});

test('the saved graph names every position', () => {
  const dot = dotOf(puzzle, surveyed);
  expect(dot).toContain('"10-0-0" -> "3-7-0" [label="1.2"];');
  expect(dot.match(/peripheries/g)).toHaveLength(1);
  expect(svgOf(puzzle, surveyed).match(/<text/g)).toHaveLength(surveyed.parents.length);
});
