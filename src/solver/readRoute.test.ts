import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, positionAfter, positionsAlong } from '../core/moves';
import { legalMoves } from '../core/puzzle';
import { formatRoute } from '../core/routeText';
import { puzzleOf } from '../families';
import { engineFor } from '../families/engines';
import { wordFault } from '../families/faults';
import { narratorFor } from '../families/narrators';
import { EDO, FROGS, leapIds, pourIds, seeded, TEN } from '../testing/puzzles';
import { readRoute } from './readRoute';
import { finish } from './search';

const posted = (name) => readFileSync(new URL(`../testing/routes/${name}.txt`, import.meta.url), 'utf8');

function read(id, text) {
  const puzzle = puzzleOf(id);
  const route = finish(readRoute(puzzle, engineFor(puzzle.family), text));
  if (!route.ok) return { message: wordFault(id, route.fault, 'en') };
  const { moves, filled } = route.value;
  const won = puzzle.isGoal(positionAfter(puzzle, moves, moves.length));
  return { moves: formatMoves(moves), length: moves.length, filled: filled.length, won };
}

test.each([
  ['edo-26-counting-down', EDO, { length: 26, filled: 0, won: true }],
  ['edo-book-with-gaps', EDO, { length: 28, filled: 25, won: true }],
  ['frogs-black-first', FROGS, { length: 15, filled: 0, won: true, moves: expect.stringMatching(/^5\.4-/) }],
  ['frogs-white-first', FROGS, { length: 15, filled: 0, won: true, moves: expect.stringMatching(/^3\.4-/) }],
  ['ten-seven-three-arrows', TEN, { length: 10, filled: 0, won: true }],
  ['ten-seven-three-typo', TEN, { message: 'Line 4 holds 11 in all, where there are 10.' }],
])('%s gives its reading', (name, id, expected) => {
  expect(read(id, posted(name))).toMatchObject(expected);
  expect(read(id, `\ufeff${posted(name).replaceAll('\n', ' \r\n')}`)).toMatchObject(expected);
});

test.each([
  '3 7 0\n3 4 3',
  'My answer in 9 moves\n\n1. 3,7,0\n2. 3,4,3\nHope this helps!',
  'step\t10\t7\t3\n0\t10\t0\t0\n1\t3\t7\t0\n2\t3\t4\t3',
  '10 0 0\n1 3 7 0\n2 3 4 3',
  '2: 3 4 3\n1: 3 7 0',
  '3 4 3\n3 7 0\n10 0 0',
  '[[10,0,0],[3,7,0],[3,4,3]]',
  '10-0-0 -> 3-7-0 -> 3-4-3',
  'Step 1: fill the 7: (3, 7, 0)\nStep 2 (3, 4, 3) by filling the 3',
  '第1步：3升 7升 0升\n2手目 3 4 3',
  '| 10 | 7 | 3 |\n|---|---|---|\n| 3 | 7 | 0 |\n| 3 | 4 | 3 |',
  '- 3 7 0\n- 3 4 3',
  'Pour 7 from 10 (3,7,0)\nPour 3 from 7 (3,4,3)',
  'Posted 2010/2/14\nGoal: 5 5 0\n3 7 0\n3 4 3\nMoves: 2',
  '1. 10→7 (3,7,0)\n2. (3,4,3) B→C',
  '3 7 0 (10→7)\n3 4 3 (7→3)',
  'A=3, B=7, C=0\nJug 1: 3, Jug 2: 4, Jug 3: 3',
  '大3 中7 小0\n大3 中4 小3',
  '10,0,0; 3,7,0; 3,4,3',
  '10-0-0, 3-7-0 > 3-4-3',
  '①3,7,0\n②3,4,3',
])('two pours written as %j', (text) => {
  expect(read(TEN, text)).toMatchObject({ moves: '1.2-2.3', filled: 0 });
});

test.each([
  'AAoABBB\nAABAoBB',
  'WWW_BBB\nslide white right WW_WBBB\nMove 5 to 3 WWBW_BB',
  'WWW_BBB\nW W _ W B B B  slide\nW W B W _ B B  jump',
  '>>>-<<<\n>>-><<<\n>><>-<<',
  '→→_→←←←\n→→←→_←←',
  'Solution\n0: WWW_BBB\n1: WW_WBBB\n2: WWBW_BB',
  '1 WW_WBBB slide\n2 WWBW_BB jump',
  '○○ ○●●● → ○○●○ ●●',
  '[1,1,0,1,2,2,2]\n[1,1,2,1,0,2,2]',
  'WWBW_BB\nWW_WBBB\nWWW_BBB',
])('two hops written as %j', (text) => {
  expect(read(FROGS, text)).toMatchObject({ moves: '3.4-5.3', filled: 0 });
});

test.each([
  [TEN, '', /No position/],
  [TEN, '10 0 0\n3 7\n3 4 3', /Line 2 has 2 amounts/],
  [TEN, '1 3 7 0\n5 3 4 3\n2 6 4 0', /Line 1 has 4 amounts/],
  [TEN, '3 7 0\n6 5 oops\n6 1 3', /Line 2: “6 5 oops” cannot be read/],
  [FROGS, 'WW_WBBB\nWWBW_BB\nwwbwb_b', /Line 3/],
  [TEN, '10 0 0\n3 7 O\n3 4 3', /Line 2: “3 7 O” cannot be read/],
  [TEN, '10 0 0\n2 8 0', /Line 2: vessel 2 holds at most 7/],
  [TEN, '10 0 0\n3 7 0\n4 4 2', /Line 3: “4 4 2” cannot be reached/],
  [TEN, '10 0 0\n5 5 0\n3 7 0', /Line 3.*after the goal/],
  [TEN, '1'.repeat(200_001), /too long/],
  [FROGS, 'AAAoBBB\nAAoABBB\nAAABoBB', /Line 3: “AAABoBB” cannot be reached/],
  [FROGS, 'AAoABBB\nAABAoBA', /Line 2.*other frogs/],
  [FROGS, 'AAoABBB\nAABAoB', /Line 2 has 6 cells/],
])('a fault is named by its line (%#)', (id, text, message) => {
  expect(read(id, text).message).toMatch(message);
});

test('a copied table reads back as the same moves', () => {
  const property = fc.property(fc.oneof(pourIds, leapIds), fc.array(fc.nat(), { minLength: 1 }), (id, picks) => {
    const puzzle = puzzleOf(id);
    const moves = [];
    for (const pick of picks) {
      const legal = legalMoves(puzzle, positionAfter(puzzle, [...moves], moves.length));
      if (legal.length > 0) moves.push(legal[pick % legal.length]);
    }
    fc.pre(moves.length > 0);
    const table = formatRoute(narratorFor(puzzle, 'en'), positionsAlong(puzzle, moves));
    expect(read(id, table)).toMatchObject({ moves: formatMoves(moves), filled: 0 });
  });
  fc.assert(property, seeded(600));
});

test('any text gives a route or a message', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'0137 \n,:()→AoB_a;'), maxLength: 60, size: 'max' });
  const floods = [...' 1(a:-;/,'].flatMap((unit) => [TEN, FROGS].map((id) => [id, `${unit.repeat(199_000)}1`]));
  const property = fc.property(
    fc.constantFrom(TEN, FROGS),
    fc.oneof(noise, fc.string({ unit: 'binary' })),
    (id, text) => {
      const { message, moves } = read(id, text);
      expect(message ?? moves).toMatch(/^(?!undefined)/);
    },
  );
  fc.assert(property, { ...seeded(1500), examples: floods });
});
