import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { formatMoves } from '../../../core/moves';
import { sum } from '../../../core/numbers';
import { puzzleOf } from '../../../families';
import { TOPICS, topicOf } from '../../../families/topics';
import { FAMILY_UI, familiesWith } from '../../../families/ui';
import { solve } from '../../../library';
import { setOf, TEN_PUZZLES, workOf } from '../../../testing/classes';
import { Questions } from '../../../worker/questions';
import { checkPaste, LONGEST_PASTE } from './check';
import { csvOf } from './csv';
import { LONGEST_CODE, MOST_UNPACKED, pack } from './envelope';
import { readHandIn, writeHandIn } from './handIn';
import { readItems } from './itemList';
import { stumblesIn } from './mistakes';
import { resultsOf, senderOf } from './results';
import { keyOf, readSet, writeSet } from './set';
import { summaryOf } from './summary';

const [ONE, TWO, TEN] = ['leap_AoB_BoA', 'leap_AAoBB_BBoAA', 'pour_10-7-3_10-0-0_5-5-0'];
const WIN = '1.2-3.1-2.3';
const TEN_IN_NINE = '1.2-2.3-3.1-2.3-3.1-2.3-1.2-2.3-3.1';
const TEN_IN_TEN = '1.3-3.2-1.3-3.2-1.3-3.2-2.1-3.2-1.3-3.2';
const INVESTIGATION = 'leap_investigation';
const SET = setOf([ONE, TWO, TEN]);
const codeOf = (name, works = { [ONE]: workOf(WIN) }, at = 1, set = SET) =>
  writeHandIn({ name, at, set, works, source: 'tablet' });
const check = (...parts) => checkPaste(parts.join('\n')).value;
const namesIn = ({ accepted }) => accepted.map(({ name }) => name);
function resultsFrom(...codes) {
  const { accepted } = check(...codes);
  return resultsOf(accepted[0].set, accepted);
}
/** Of codes that the teacher has put in one row. */
function summaryFrom(item, ...codes) {
  const { accepted } = check(...codes);
  const { set, pupils } = resultsOf(accepted[0].set, accepted, new Map(accepted.map((one) => [senderOf(one), 'row'])));
  expect(pupils).toHaveLength(1);
  return summaryOf(pupils[0], item, set);
}
const wrap = (text, width, before = '', end = '\n') =>
  text.replace(new RegExp(`.{1,${width}}`, 'g'), (line) => before + line + end);

test('a released link and a released code still open', () => {
  const released = JSON.parse(readFileSync('src/testing/saves/classroom-1.json', 'utf8'));
  const set = setOf([ONE, 'leap_investigation'], { title: '1年A組', note: 'Have a go', showsBest: false });
  expect(readSet(released.set).value).toEqual(set);
  expect(keyOf(readSet(released.set).value)).toBe('2SUV4GA');
  expect(readHandIn(released.handIn).value).toEqual({
    name: '山田 花子',
    at: 1798203000000,
    set,
    works: { [ONE]: { route: WIN, tries: ['1.2'], restarts: 1, helps: 2 } },
  });
});

test('a stored use of a ready lesson, and a stored joining, still mean what they did', () => {
  const { set, handIn, storage } = JSON.parse(readFileSync('src/testing/saves/classroom-3.json', 'utf8'));
  expect(readSet(set).value.madeAt).toBeGreaterThan(0);
  expect(readHandIn(handIn).value.set).toEqual(readSet(set).value);
  const { accepted } = check(...Object.values(storage));
  const joined = accepted.filter((one) => `pour-and-leap:joined:BMVMGCA-${senderOf(one)}` in storage);
  expect(joined.map(({ name }) => name)).toEqual(['Ben', 'Ben']);
});

test('a set survives its link, and a link that is cut, newer or unsound says so', () => {
  for (const items of [
    TEN_PUZZLES,
    ...Object.values(FAMILY_UI).flatMap(({ readySet }) => (readySet ? [readySet] : [])),
  ])
    expect(readSet(`${writeSet(setOf(items)).toLowerCase()}.`).value).toEqual(setOf(items));
  const code = writeSet(SET);
  expect(readSet(code.slice(0, -8)).fault).toBe('damaged');
  expect(readSet(`3${code.slice(1)}`).fault).toBe('newer');
  for (const items of [[], ['pour_3'], [ONE, ONE]]) expect(readSet(writeSet(setOf(items))).fault).toBe('damaged');
});

test.each([
  `${ONE}\n${TEN}`,
  `\uFEFF ${ONE} \r\n\r\n"${TEN}",,\r\n,,\r\n${ONE}`,
  `1. Warm-up: https://example.org/pour_and_leap/#/play/${ONE}/1.2?utm=1\n2.${TEN}.`,
  `Leap_AoB_BoA；ｐｏｕｒ＿１０－７－３＿１０－０－０＿５－５－０`,
  `- <https://example.org/#/explore/${ONE}/hand>\n•${TEN}`,
])('reads the list %j', (text) => expect(readItems(text).value).toEqual([ONE, TEN]));

test('a list that cannot be read names the line, and one of 31 is refused', () => {
  expect(readItems(`${ONE}\n\nWeek 1`).fault).toEqual({ kind: 'noPuzzle', line: 3, text: 'Week 1' });
  expect(readItems(`${ONE}\npour_3`).fault).toMatchObject({ kind: 'badPuzzle', line: 2, text: 'pour_3' });
  const ids = Array.from({ length: 31 }, (_, index) => `pour_${index + 4}-3_0-0_any-1_tap`);
  expect(readItems(ids.slice(1).join('\n')).value).toHaveLength(30);
  expect(readItems(ids.join('\n')).fault).toEqual({ kind: 'tooMany', most: 30 });
});

test('codes are found amid other text, however they are wrapped and quoted', () => {
  const [ann, ben] = [codeOf('Ann'), codeOf('山田 花子')];
  const quote = fc.constantFrom(['', '\n'], ['> ', '\r\n'], ['> > ', '\n'], ['', '=\n'], ['\t', ' \n\n']);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 90 }), quote, fc.lorem(), (width, [before, end], chatter) => {
      const mail = wrap(`${chatter} ${ann} ${chatter}, "${ben.toLowerCase()}"${ann}`, width, before, end);
      const checked = check(mail);
      expect(namesIn(checked)).toEqual(['Ann', '山田 花子']);
      expect(checked.refused).toEqual([]);
    }),
    { seed: 14, numRuns: 200 },
  );
});

test('any letter changed, or any cut, is reported, and the codes around it still load', () => {
  const [ann, ben, cat] = ['Ann', 'Ben', 'Cat'].map((name) => codeOf(name));
  for (let at = 0; at < ben.length; at++) {
    const changed = ben.slice(0, at) + (ben[at] === 'Q' ? 'R' : 'Q') + ben.slice(at + 1);
    for (const broken of at < 4 ? [changed] : [changed, ben.slice(0, at)]) {
      const checked = check(ann, broken, 'Thanks!', cat);
      expect(namesIn(checked)).toEqual(['Ann', 'Cat']);
      expect(checked.refused).toMatchObject([{ place: 2, fault: 'damaged', ...(at > 12 && { owner: 'Ben' }) }]);
    }
  }
  expect(check(ben.replace('PL1', 'PL12')).refused).toEqual([{ place: 1, owner: 'Ben', fault: 'newer' }]);
});

test.each([
  { [ONE]: workOf('1.3') },
  { [ONE]: workOf(`${WIN}-3.2`) },
  { [ONE]: workOf(WIN, { tries: ['2.1'] }) },
  { leap_AAoB_BoAA: workOf('') },
])('the illegal work %j does not pass', (works) => {
  expect(check(codeOf('Eve', works))).toEqual({
    accepted: [],
    refused: [{ place: 1, owner: 'Eve', fault: 'illegal' }],
  });
});

test('a later, emptier hand-in takes nothing away, in whichever order they are pasted', () => {
  const early = codeOf('Ann Lee', { [ONE]: workOf(WIN), [TWO]: workOf('2.3'), [TEN]: workOf(TEN_IN_NINE) }, 1);
  const late = codeOf('ａｎｎ　lee', { [TWO]: workOf('4.3'), [TEN]: workOf(TEN_IN_TEN) }, 2);
  for (const codes of [
    [early, late],
    [late, early],
  ]) {
    expect(SET.items.map((item) => summaryFrom(item, ...codes))).toMatchObject([
      { state: 'solved', moves: 3 },
      { state: 'tried', moves: null, game: { route: '4.3' } },
      { state: 'solved', moves: 9 },
    ]);
  }
});

test.each([
  ['run on, on one device', ['a', 'a'], [2, 3], 3],
  ['add up across devices', ['a', 'b', 'a'], [1, 2, 2], 4],
  ['count once where exported work is handed in from both devices', ['a', 'a', 'a'], [2, 3, 2], 3],
  ['run on, in codes that name no device', [], [2, 2], 2],
  ['add up in such codes, where they fall', [], [2, 1], 3],
])('help and restarts %s', (_, sources, counts, total) => {
  const codes = counts.map((count, at) => {
    const works = { [ONE]: workOf(WIN, { restarts: count, helps: count }) };
    return writeHandIn({ name: 'Ann', at, set: SET, source: sources[at], works });
  });
  expect(summaryFrom(ONE, ...codes)).toMatchObject({ restarts: total, helps: total });
});

test.each([
  ['one device', ['Ann', 'a'], ['ａｎｎ', 'a'], 1, 0],
  ['two devices', ['Ann', 'a'], ['ann', 'b'], 2, 1],
  ['one device, after a renaming', ['Anm', 'a'], ['Ann', 'a'], 2, 1],
  ['devices that are not named', ['Ann'], ['Ann'], 2, 1],
  ['devices that an earlier release named alike', ['Ann', 'undefined0'], ['Ann', 'undefined0'], 2, 1],
  ['two pupils', ['Ann', 'a'], ['Ben', 'b'], 2, 0],
])('hand-ins from %s: %j and %j make %i rows, with %i to join', (_, one, other, rows, namesakes) => {
  const codes = [one, other].map(([name, source], at) => writeHandIn({ name, source, at, set: SET, works: {} }));
  const { pupils, namesakesOf } = resultsFrom(...codes);
  expect([pupils.length, namesakesOf(pupils[0]).length]).toEqual([rows, namesakes]);
});

test('each use of a ready lesson has a key of its own, in codes that earlier releases call newer', () => {
  const uses = [1, 2].map((madeAt) => ({ ...SET, madeAt }));
  expect(new Set([SET, ...uses].map(keyOf)).size).toBe(3);
  const [link, code] = [writeSet(uses[0]), codeOf('Ann', {}, 1, uses[0])];
  expect([readSet(link).value, check(code).accepted[0].set]).toEqual([uses[0], uses[0]]);
  expect([link, code, writeSet(SET), codeOf('Ann')].map((text) => text.split('-')[0])).toEqual([
    '2',
    'PL11',
    '1',
    'PL1',
  ]);
});

test('what is too large, packed or unpacked, is refused', () => {
  const bomb = pack(' '.repeat(50 * MOST_UNPACKED));
  expect(bomb.length).toBeLessThan(LONGEST_CODE);
  for (const body of [bomb, 'A'.repeat(LONGEST_CODE + 1)]) {
    expect(check(`PL1-IE-${body}-END`).refused).toEqual([{ place: 1, owner: 'A', fault: 'tooLarge' }]);
    expect(readSet(`1-${body}`).fault).toBe('tooLarge');
  }
  expect(checkPaste('x'.repeat(LONGEST_PASTE + 1)).fault).toBe('pasteTooLong');
});

const CSV_WORDS = new Proxy({}, { get: (_, key) => (key === 'states' ? CSV_WORDS : key) });
const csvFrom = (...codes) => csvOf(resultsFrom(...codes), ['1. One', '2. Two', '3. Three'], CSV_WORDS);

test('the CSV is UTF-8, keeps its released columns, and then tells solved, tried and not begun apart', () => {
  const works = { [ONE]: workOf(WIN, { restarts: 2, helps: 1 }), [TWO]: workOf('2.3') };
  const csv = csvFrom(codeOf('Ann', works, new Date(2027, 0, 4, 9, 30).getTime(), { ...SET, title: '-2+3' }));
  const [headings, row] = csv.split('\r\n');
  const released =
    '1. One: moves,1. One: restarts,1. One: helps,2. Two: moves,2. Two: restarts,2. Two: helps,3. Three: moves,3. Three: restarts,3. Three: helps';
  expect(headings).toBe(`\uFEFFname,set,handedIn,solved,${released},1. One: result,2. Two: result,3. Three: result`);
  expect(row).toBe(`Ann,"'-2+3",2027-01-04 09:30,1,3,2,1,,0,0,,0,0,solved,tried,notBegun`);
});

test('names stay text in a spreadsheet', () => {
  const cellOf = (name) => Papa.parse(csvFrom(codeOf(name))).data[1][0];
  for (const name of [
    '=1+1\n2',
    '@Ann',
    '＝A1',
    '3-12',
    '３/１２',
    '007',
    '1E5',
    'Mar 3',
    '3月12日',
    '9:30 am',
    'True',
  ])
    expect(cellOf(name)).toBe(`'${name}`);
  for (const name of ['O"Neil, Jo', '山田 花子', 'May', '3-12 Ann', '1年A組']) expect(cellOf(name)).toBe(name);
});

test('finds where most pupils went wrong, counting games given up, and each pupil once', async () => {
  const games = [
    workOf('2.3-1.2'),
    workOf('2.3-4.2-5.4-3.5-1.3-2.1-4.2-3.4', { tries: ['2.3-1.2'] }),
    workOf('2.3-1.2', { tries: ['2.3-1.2', '4.3-5.4'] }),
  ];
  const { pupils } = resultsFrom(...games.map((work, index) => codeOf(`Pupil ${index}`, { [TWO]: work })));
  const solver = new Questions();
  const stumbles = await stumblesIn(puzzleOf(TWO), pupils, (moves) => solver.distancesAlong(TWO, moves));
  expect(stumbles.map(({ opening, pupils: count }) => [formatMoves(opening), count])).toEqual([
    ['2.3', 3],
    ['4.3', 1],
  ]);
});

test('an investigation’s formula agrees with the solver, up to its largest case', async () => {
  for (const topic of TOPICS) {
    for (const sizes of [
      [1, 1],
      [3, 2],
      [4, 4],
      [1, topic.most],
      [topic.most, topic.most],
    ]) {
      const id = topic.idOf(sizes);
      const { moves } = await new Questions().solution(id, []);
      expect(topic.tally(puzzleOf(id), moves)).toEqual(topic.shortest(sizes));
    }
  }
});

test.each([
  [[23], 'tried'],
  [[24], 'solved'],
  [[23, 24], 'tried'],
])('the predictions %j for four frogs a side leave the investigation %s', (guesses, state) => {
  const codes = guesses.map((guess, at) =>
    codeOf('Ann', { leap_AAAAoBBBB_BBBBoAAAA: workOf('', { guess }) }, at, setOf([INVESTIGATION])),
  );
  const findings = { guesses: 1, right: Number(state === 'solved') };
  expect(summaryFrom(INVESTIGATION, ...codes)).toMatchObject({ state, findings });
});

test('an investigation counts no helped win, and no help or restart of the set’s other puzzles', () => {
  const works = {
    [ONE]: workOf(WIN, { restarts: 5, helps: 5, isOwn: true }),
    leap_AAoB_BoAA: workOf('2.3-4.2-3.4-1.3-2.1', { restarts: 1, helps: 1 }),
  };
  const rules = { [INVESTIGATION]: '=m*n' };
  const code = writeHandIn({ name: 'Ann', at: 1, set: setOf([ONE, INVESTIGATION]), works, rules });
  expect(summaryFrom(INVESTIGATION, code)).toMatchObject({ findings: { cases: 1 }, restarts: 1, helps: 1 });
  expect(csvFrom(code)).toContain(`,3,5,5,1,0,0,1,1,solved,tried,"'=m*n"`);
});

test('an investigation whose table has a row is begun, even if the row came from a puzzle of the set', () => {
  const code = codeOf('Ann', { [ONE]: workOf(WIN) }, 1, setOf([ONE, INVESTIGATION]));
  expect(summaryFrom(INVESTIGATION, code)).toMatchObject({ state: 'tried', findings: { cases: 1 }, game: null });
});

test.each(familiesWith('lessonPlan'))(
  'the plan for $name takes 40 minutes, and has its puzzles’ fewest moves',
  async ({ name }) => {
    const { readySet, lessonPlan } = FAMILY_UI[name];
    const { minutes, words } = await lessonPlan();
    const fewest = readySet.filter((id) => !topicOf(id)).map((id) => solve(id).optimal);
    expect(sum(minutes)).toBe(40);
    for (const { parts, expect: expected } of Object.values(words)) {
      expect(parts).toHaveLength(minutes.length);
      expect(expected[0].match(/\d+/g).join()).toContain(fewest.join());
    }
  },
);
