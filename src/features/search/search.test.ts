import { expect, test } from 'vitest';
import { puzzleOf } from '../../families';
import { finish } from '../../solver/search';
import { survey } from '../../solver/survey';
import { trace } from '../../solver/trace';
import { EDO, FROGS, TEN } from '../../testing/puzzles';
import { contains } from '../../ui/geometry';
import { cameraFor } from './camera';
import { dotOf, svgOf } from './graphFiles';
import { paceOf } from './pace';
import { positionOf } from './surveyed';
import { layOut, momentOf, REPEAT_SIZE, waitingAt } from './tree';

const puzzle = puzzleOf(TEN);
const surveyed = finish(survey(puzzle));
const treeOf = (id, strategy) => layOut(finish(trace(puzzleOf(id), strategy)));
const named = (tree, nodes) => nodes.map((node) => puzzle.format(positionOf(tree, node)));

test('the queue holds what is found and not yet looked at; the stack, the way back', () => {
  const [breadth, depth] = [treeOf(TEN, 'breadth'), treeOf(TEN, 'depth')];
  const queue = waitingAt(breadth, breadth.parents.lastIndexOf(1), 5);
  expect([named(breadth, queue.nodes), queue.count]).toEqual([['7-0-3', '0-7-3', '3-4-3'], 3]);
  expect(named(depth, waitingAt(depth, 2, 5).nodes)).toEqual(['0-7-3', '3-7-0', '10-0-0']);
});

test('the way back runs from the goal to the start', () => {
  const tree = treeOf(TEN, 'breadth');
  const path = named(tree, momentOf(tree, Infinity, 1).path);
  expect([path[0], path.at(-1), path.length]).toEqual(['5-5-0', '10-0-0', 10]);
});

test.each([
  [TEN, 'breadth'],
  [FROGS, 'backtrack'],
  [EDO, 'breadth'],
  [EDO, 'depth'],
])('in %s, %s, no two nodes overlap, and the one at work is in view at any zoom', (id, strategy) => {
  const { depths, offsets, fates, deepest, widest, parents } = treeOf(id, strategy);
  const [frame, cell] = [
    { width: 340, height: 200 },
    { width: 80, height: 50 },
  ];
  const ends = [];
  const faulty = [...parents.keys()].filter((node) => {
    const half = (fates[node] === 'repeat' ? REPEAT_SIZE : 1) / 2;
    const overlaps = offsets[node] - half < (ends[depths[node]] ?? -Infinity) - 0.01;
    ends[depths[node]] = offsets[node] + half;
    const [focus, toward] = [Math.max(0, parents[node]), node].map((one) => [depths[one], offsets[one]]);
    const extent = [deepest[node] + 1, widest[node]];
    const shot = { frame, cell, extent, focus, toward, isSideways: node % 2 === 0, leastScale: node % 3 };
    return overlaps || !contains({ left: 0, top: 0, ...frame }, cameraFor(shot).pointOf(...focus));
  });
  expect(faulty).toEqual([]);
});

test('25 pours reach 6,172 positions of the Edo problem', () => {
  expect(treeOf(EDO, 'breadth')).toMatchObject({ length: 26, nearer: 6172 });
});

test('a search that is only partly drawn still ends on its route, and one that is cut short on none', () => {
  const tree = treeOf('leap_o1234567_o7654321', 'breadth');
  expect([tree.isAllRecorded, tree.route.length - 1]).toEqual([false, tree.length]);
  expect(positionOf(tree, tree.route[0]).join()).toBe('0,7,6,5,4,3,2,1');
  expect(momentOf(treeOf('leap_o12345678_o87654321_ring', 'breadth'), Infinity, 0).path).toEqual([]);
});

test.each([0, 1, 60, 100_000])('a search of %i moves plays within 18 seconds', (moves) => {
  const { last, timeOf } = paceOf(moves, moves);
  expect([timeOf(0), last]).toEqual([0, moves + Math.min(moves, 40)]);
  expect(timeOf(last)).toBeLessThan(18_000);
});

test('the saved graph names every position', () => {
  const dot = dotOf(puzzle, surveyed);
  expect(dot).toContain('"10-0-0" -> "3-7-0" [label="1.2"];');
  expect(dot.match(/peripheries/g)).toHaveLength(1);
  expect(svgOf(puzzle, surveyed).match(/<text/g)).toHaveLength(surveyed.parents.length);
});
