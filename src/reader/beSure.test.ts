import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, parseMoves, positionsAlong } from '../core/moves';
import { puzzleOf } from '../families';
import { FROGS, seeded, TEN } from '../testing/puzzles';
import { read } from '../testing/reading';
import HARDER from '../testing/routes/harder.json';

const JUGS = 'pour_3-5_0-0_any-4_tap_drain';
const ROUTES = {
  [TEN]: '1.2-2.3-3.1-2.3-3.1-2.3-1.2-2.3-3.1',
  [JUGS]: 'tap.2-2.1-1.drain-2.1-tap.2-2.1',
  'pour_4-7_0-0_any-5_tap_drain': 'tap.1-1.2-tap.1-1.2-2.drain-1.2-tap.1-1.2',
  'pour_12-7-5_12-0-0_6-6-0': '1.2-2.3-3.1-2.3-1.2-2.3-3.1-2.3-1.2-2.3-3.1',
  [FROGS]: '3.4-5.3-6.5-4.6-2.4-1.2-3.1-5.3-7.5-6.7-4.6-2.4-3.2-5.3-4.5',
};

/** Ways to write a fill, an emptying and any other move, with spaces between the words. P is the position after it. */
const STYLES = {
  english: ['Fill the T jug', 'Empty the F jug', 'Move from the F into the T'],
  outcomes: ['Fill the T , so we have P', 'Empty the F , so we have P', 'Move the F to the T (P)'],
  commands: ['fill T', 'empty F', 'move F T'],
  arrows: ['tap → T', 'F → drain', 'F → T'],
  japanese: ['T を 満タンにする', 'F を 捨てる', 'F から T へ 移す'],
  chinese: ['把 T 装满', '把 F 倒空', '从 F 移 到 T'],
  positions: ['P', 'P', 'P'],
  french: ['Remplir le T', 'Vider le F', 'Passer du F au T'],
  russian: ['Наполните его', 'Вылейте всё', 'Перелейте в другой'],
};

function write(id, route, style) {
  const puzzle = puzzleOf(id);
  const { moves } = parseMoves(puzzle, route);
  const positions = positionsAlong(puzzle, moves).map((position) => puzzle.format(position).replaceAll('-', ','));
  const nameOf = (spot) => (puzzle.setup.vessels ? puzzle.setup.vessels[spot]?.capacity / 1000 : spot + 1);
  return moves.map(({ from, to }, step) =>
    STYLES[style][from === 'tap' ? 0 : to === 'drain' ? 1 : 2]
      .split(' ')
      .map(
        (word) =>
          ({ F: String(nameOf(from)), T: String(nameOf(to)) })[word] ?? word.replace(/\bP\b/, positions[step + 1]),
      ),
  );
}

const isName = (word) => /^\d+$/.test(word);

/** Each takes the words of one line, and a number with which to choose. */
const DAMAGES = {
  dropWord: (words, pick) => words.toSpliced(pick % words.length, 1),
  mistypeWord: (words, pick) =>
    words.map((word, at) => (at === pick % words.length && !isName(word) ? `${word.slice(0, -1)}q` : word)),
  addNumber: (words, pick) => words.toSpliced(pick % (words.length + 1), 0, String(pick % 13)),
  swapName: (words, pick, { names }) => words.with(words.findLastIndex(isName), names[pick % names.length]),
  translate: (_, pick, { translations }) => translations[pick % 2],
};

const damaged = fc.record({
  id: fc.constantFrom(...Object.keys(ROUTES)),
  style: fc.constantFrom(...Object.keys(STYLES).slice(0, -2)),
  damage: fc.constantFrom(...Object.keys(DAMAGES)),
  label: fc.constantFrom('', '#. ', '- '),
  place: fc.nat(99),
  pick: fc.nat(999),
});

test('a damaged route gives the right route or a question, and never another route', () => {
  const property = fc.property(damaged, ({ id, style, damage, label, place, pick }) => {
    const route = ROUTES[id];
    const lines = write(id, route, style);
    const at = place % lines.length;
    const names = lines.flat().filter(isName);
    fc.pre(damage !== 'swapName' || lines[at].some(isName));
    const translations = ['french', 'russian'].map((language) => write(id, route, language)[at]);
    const spoilt = lines.with(at, DAMAGES[damage](lines[at], pick, { names, translations }));
    fc.pre(spoilt[at].length > 0);
    const text = spoilt.map((words, line) => label.replace('#', line + 1) + words.join(' ')).join('\n');

    const { asks, moves, choices } = read(id, text);
    if (asks) return;
    // Another name can make another legal route, and then that is what the text says, word for word.
    const isAsWritten =
      damage === 'swapName' && String(write(id, moves, style)) === String(spoilt.slice(0, moves.split('-').length));
    if (!isAsWritten) expect(choices, text).toEqual([route]);
  });
  fc.assert(property, seeded(800));
});

/** Answers each question with the moves that the right route has for that line. */
function finishWith(id, text, movesOfLine) {
  const { moves } = parseMoves(puzzleOf(id), movesOfLine.filter(Boolean).join('-'));
  const ends = movesOfLine.map(
    (_, line) =>
      movesOfLine
        .slice(0, line + 1)
        .filter(Boolean)
        .join('-')
        .split('-')
        .filter(Boolean).length,
  );
  const answers = {};
  for (;;) {
    const { asks, moves: opening, message } = read(id, text, answers);
    if (!asks) return { asked: Object.keys(answers).map(Number), moves: opening, message };
    expect(opening).toBe(formatMoves(moves.slice(0, ends[asks - 2] ?? 0)));
    expect(answers).not.toHaveProperty(String(asks));
    answers[asks] = moves.slice(ends[asks - 2] ?? 0, ends[asks - 1]);
  }
}

test('a text in an unknown language is finished line by line', () => {
  const { puzzle, text, route } = HARDER.find(({ layout }) => layout === 'Russian sentences');
  expect(finishWith(puzzle, text, ['tap.2-2.1-1.drain', '', '2.1', '', 'tap.2-2.1'])).toEqual({
    asked: [1, 3, 5],
    moves: route,
    message: null,
  });
});

test.each([
  ['Pour 10 into 7\nVersez le moyen dans le petit\nPour 3 into 10', ['1.2', '2.3', '3.1'], [2]],
  ['10→7\nPur 7 3\n3→10', ['1.2', '2.3', '3.1'], [2]],
  ['10→7\nvoir page 12\n7→3', ['1.2', '', '2.3'], [2]],
  ['3 7 0\n3 4 4\n6 4 0', ['1.2', '2.3', '3.1'], [2]],
  ['Pour 10 into 7\nPour 7 into 3\nDo that again, the other way', ['1.2', '2.3', '3.1'], [3]],
])('after an answer, the reading of %j goes on', (text, movesOfLine, asked) => {
  expect(finishWith(TEN, text, movesOfLine)).toEqual({
    asked,
    moves: movesOfLine.filter(Boolean).join('-'),
    message: null,
  });
});

test.each([
  [JUGS, 'Fill the 5\nPour the 5 into the 3, leaving 1', 2],
  [JUGS, 'Fill the 5\nPour the 5 into the 3\nThe 3 now holds 2\nEmpty the 3', 3],
  [JUGS, 'Fill the 5\nPour 1 litre into the 3', 2],
  [JUGS, 'Fill the 5\nFill the 3 from the jug', 2],
  [JUGS, 'Fill the 5\nPour the small 5 into the 3', 2],
  [JUGS, 'Fill 5 (0,5)\nPour 5 into 3 (3,2)\nEmpty 3 (0,1)\nPour 5 into 3 (2,0)', 3],
  [JUGS, '0 5\n3 2\n0 3\n2 0\n2 5\n3 4', 3],
  [JUGS, 'Fill 5\n5 - 3\nEmpty 3\n5 - 3\nFill 5\n5 - 3', 2],
  [JUGS, 'Versez 5 litres dans le seau de 3 litres', 1],
])('in %s, %j is asked about at line %i', (id, text, line) => {
  expect(read(id, text).asks).toBe(line);
});

test('a letter chooses between equal vessels, while the others go by capacity', () => {
  expect(read('pour_30-30-5-4_30-30-0-0_x-x-2-2', 'Fill the 5 jar from can B').choices).toEqual(['2.3']);
});
