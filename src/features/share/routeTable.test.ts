import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, parseMoves } from '../../core/moves';
import { legalMoves } from '../../core/puzzle';
import { narratorFor, puzzleOf } from '../../families';
import { EDO, FROGS, leapIds, pourIds, seeded } from '../../testing/puzzles';
import { read } from '../../testing/reading';
import { routeTable } from './routeTable';
import { SHARE_WORDS } from './words';

const tableOf = (puzzle, moves, language = 'en', headings = SHARE_WORDS[language].headings) =>
  routeTable(puzzle, narratorFor(puzzle, language), moves, headings);

test('a table names each move, and draws frogs as ○ and ●', () => {
  const puzzle = puzzleOf('leap_AoB_BoA');
  const { markdown, html } = tableOf(puzzle, parseMoves(puzzle, '1.2').moves, 'en', { move: '<b>', position: 'Pads' });
  expect(markdown).toBe('| # | <b> | Pads |\n| --- | --- | --- |\n| 0 |  | ○＿● |\n| 1 | 1→2 | ＿○● |\n');
  expect(html).toContain('<th>&#60;b&#62;</th>');
  expect(html).toContain('<tr><td>1</td><td>1→2</td><td>＿○●</td></tr>');
});

test('a table tells equal vessels apart, and calls a drinker one', () => {
  const puzzle = puzzleOf('pour_8-8-3-d4-d4_8-8-0-0-0_x-x-x-4-4');
  const { markdown } = tableOf(puzzle, parseMoves(puzzle, '2.3-3.5').moves);
  expect(markdown).toContain('| # | Move | 8a | 8b | 3 | Drinker A | Drinker B |');
  expect(markdown.match(/\S+→[^|]+\b/g)).toEqual(['8b→3', '3→Drinker B']);
});

const NAMED = [
  EDO,
  FROGS,
  'pour_3-5_0-0_any-4_tap_drain',
  'pour_1-0.7-0.3_1-0-0_0.5-0.5-0',
  'pour_12-7-5-d4-d4_12-0-0-0-0_x-x-x-4-4',
  'leap_o12345678_o87654321_ring',
  'leap_AAAoBBB_BBBoAAA_back_ring',
  'leap_123-456-78o_o87-654-321',
  'leap_AAAxx-AAAxx-AAoBB-xxBBB-xxBBB_BBBxx-BBBxx-BBoAA-xxAAA-xxAAA',
];

test('Paste a route reads any table back as the same moves', () => {
  const ids = fc.oneof(pourIds, leapIds, fc.constantFrom(...NAMED));
  const choices = fc.array(fc.nat(50), { minLength: 1, maxLength: 14 });
  const property = fc.property(ids, choices, fc.constantFrom('en', 'ja', 'zh'), (id, chosen, language) => {
    const puzzle = puzzleOf(id);
    const moves = [];
    let position = puzzle.start;
    for (const choice of chosen) {
      const legal = legalMoves(puzzle, position);
      if (legal.length === 0) break;
      moves.push(legal[choice % legal.length]);
      position = puzzle.apply(position, moves.at(-1));
    }
    fc.pre(moves.length > 0);
    const { markdown } = tableOf(puzzle, moves, language);
    expect(read(id, markdown), markdown).toMatchObject({ message: null, moves: formatMoves(moves) });
  });
  fc.assert(property, seeded(200));
});
