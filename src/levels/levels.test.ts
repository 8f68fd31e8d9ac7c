import { expect, test } from 'vitest';
import { parseMoves, positionAfter } from '../core/moves';
import { sum } from '../core/numbers';
import { FAMILIES, puzzleOf } from '../families';
import { rate } from '../generator/rating';
import { finish } from '../solver/search';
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

test('the families take turns', () => {
  const families = CHAPTERS.map(({ levels }) => [...new Set(levels.map(({ id }) => puzzleOf(id).family))].join());
  expect(families).toEqual(CHAPTERS.map((_, index) => FAMILIES[index % 2].name));
});

test('effort rises through each chapter, and from each chapter to its family’s next', () => {
  const rising = (values) => values.toSorted((one, other) => one - other);
  // Lucas's square, the last level of all, takes too long to rate here.
  const efforts = CHAPTERS.map(({ levels }) =>
    levels.filter((level) => level !== LEVELS.at(-1)).map(({ id }) => finish(rate(puzzleOf(id))).effort),
  );
  for (const chapter of efforts) expect(chapter).toEqual(rising(chapter));
  for (const turn of [0, 1]) {
    const typical = efforts.filter((_, index) => index % 2 === turn).map((all) => sum(all) / all.length);
    expect(typical).toEqual(rising(typical));
  }
}, 30_000);

test.each([/_tap/, /_drain/, /-d\d/, /^leap/, /_back/, /_own/, /_far/, /_ring/, /^leap_\w*\d/, /^leap_\w+-/])(
  'the first level that matches %s has a lesson',
  (rule) => expect(LEVELS.find(({ id }) => rule.test(id)).lesson).toBeTruthy(),
);

test('the historic Edo routes finish in 26 and in 28', () => {
  const puzzle = puzzleOf(EDO);
  const { guide } = solved(puzzle);
  const routes = levelOf(EDO).routes.map((route) => parseMoves(puzzle, route.moves).moves);
  const ends = routes.map((moves) => positionAfter(puzzle, moves, moves.length));
  expect(ends.map((end) => puzzle.format(end))).toEqual(['8-8-8-8-0', '0-8-10-7-7']);
  expect(ends.map((end, route) => routes[route].length + guide.distance(end))).toEqual([26, 28]);
});
