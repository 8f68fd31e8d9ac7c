import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, parseMoves, positionsAlong } from '../../core/moves';
import { formatRoute } from '../../core/route/routeText';
import { narratorFor, puzzleOf } from '../../families';
import { examine } from '../../library/examine';
import { EDO, FROGS, leapIds, pourIds, seeded } from '../../testing/puzzles';
import { games, read } from '../../testing/reading';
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

/** What a browser copies from an HTML table. A pond's rows, which share a cell, come out on lines of their own. */
const asTabs = (html) =>
  html
    .replace(/<\/t[dh]><t[dh]>/g, '\t')
    .replace(/<\/tr>|<br>/g, '\n')
    .replace(/<.*?>/g, '');

const FORMS = {
  markdown: (...game) => tableOf(...game).markdown,
  html: (...game) => tableOf(...game).html,
  tabs: (...game) => asTabs(tableOf(...game).html),
  command: (puzzle, moves, language) => formatRoute(narratorFor(puzzle, language), positionsAlong(puzzle, moves)),
};

const expectReadBack = (id, text, moves) =>
  expect(read(id, text), text).toMatchObject({ message: null, choices: [moves], filled: 0 });

test.each(Object.keys(FORMS))('any route, written as %s, is read back exactly', (form) => {
  const ids = fc.oneof({ weight: 3, arbitrary: fc.oneof(pourIds, leapIds) }, fc.constantFrom(...NAMED));
  const property = fc.property(games(ids), fc.constantFrom('en', 'ja', 'zh'), ({ id, moves }, language) => {
    expectReadBack(id, FORMS[form](puzzleOf(id), moves, language), formatMoves(moves));
  });
  fc.assert(property, seeded(75));
});

test.each([EDO, FROGS, 'pour_3-5_0-0_any-4_tap_drain', 'pour_12-5-3-d4-d4-d4_12-0-0-0-0-0_0-0-0-4-4-4'])(
  'all that the command prints for %s is read back',
  (id) => {
    const { result, describe } = examine(id);
    expectReadBack(id, describe(), result.moves.join('-'));
  },
);

test.each([
  ['leap_xoBB_xBoB_own', '4.2'],
  ['leap_Ax-oB-Ax_Ax-BA-ox_far', '4.3'],
  ['pour_1.5-1.75-1.25-1.5_0-1.75-0.25-1.5_any-0-0.5', '2.3-2.1-4.2-2.1'],
])('the command’s table for %s is not outweighed by another reading', (id, route) => {
  const puzzle = puzzleOf(id);
  expectReadBack(id, FORMS.command(puzzle, parseMoves(puzzle, route).moves, 'en'), route);
});

test.each([
  ['under a title as wide as itself', (rows) => ['My answer\t\t\t', ...rows]],
  ['without its heading', (rows) => rows.slice(1)],
  ['with spaces for its tabs', (rows) => rows.map((row) => row.replaceAll('\t', ' '))],
])('a table is read back %s', (_, change) => {
  const [puzzle, route] = [puzzleOf('pour_3-5_0-0_any-4_tap_drain'), 'tap.2-2.1-1.drain-2.1-tap.2-2.1'];
  const rows = FORMS.tabs(puzzle, parseMoves(puzzle, route).moves).split('\n');
  expectReadBack(puzzle.id, change(rows).join('\n'), route);
});

test.each(['|', '\t'])(
  'a table that is headed 8, 8 and d4, as they once were, is read with %j between cells',
  (mark) => {
    const rows = ['#|Move|8|8|3|d4|d4', '0||8|8|0|0|0', '1|8→3|8|5|3|0|0', '2|3→d4|8|5|0|0|3'];
    expectReadBack('pour_8-8-3-d4-d4_8-8-0-0-0_x-x-x-4-4', rows.join('\n').replaceAll('|', mark), '2.3-3.5');
  },
);
