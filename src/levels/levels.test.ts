import { expect, test } from 'vitest';
import { parseMoves, positionAfter } from '../core/moves';
import { puzzleOf } from '../families';
import known from '../testing/knownPuzzles.json';
import { EDO, solved } from '../testing/puzzles';
import { CHAPTERS, LEVELS, levelOf } from '.';

test.each(LEVELS)('$id is canonical and takes $best moves', ({ id, best, lesson }) => {
  const puzzle = puzzleOf(id);
  expect(puzzle.id).toBe(id);
  const { answer, guide } = solved(puzzle);
  expect(answer.optimal).toBe(best);
  const taught = parseMoves(puzzle, lesson ?? '').moves;
  expect(taught.length + guide.distance(positionAfter(puzzle, taught, taught.length))).toBe(best);
});

test('the journey has 40 or more different levels, with every classic among them', () => {
  const ids = LEVELS.map((level) => level.id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.length).toBeGreaterThanOrEqual(40);
  expect(ids).toEqual(expect.arrayContaining(known.filter((row) => row.use === 'classic').map((row) => row.id)));
});

test('no chapter gets shorter as it goes', () => {
  for (const { levels } of CHAPTERS) {
    const lengths = levels.map((level) => level.best);
    expect(lengths).toEqual(lengths.toSorted((one, other) => one - other));
  }
});

test('the historic Edo routes finish in 26 and in 28', () => {
  const puzzle = puzzleOf(EDO);
  const { guide } = solved(puzzle);
  const routes = levelOf(EDO).routes.map((route) => parseMoves(puzzle, route.moves).moves);
  const ends = routes.map((moves) => positionAfter(puzzle, moves, moves.length));
  expect(ends.map((end) => puzzle.format(end))).toEqual(['8-8-8-8-0', '0-8-10-7-7']);
  expect(ends.map((end, route) => routes[route].length + guide.distance(end))).toEqual([26, 28]);
});
