import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { formatMoves } from '../../../core/moves';
import { puzzleOf } from '../../../families';
import { TOPICS } from '../../../families/topics';
import { FAMILY_UI } from '../../../families/ui';
import { setOf, TEN_PUZZLES, workOf } from '../../../testing/classes';
import { Questions } from '../../../worker/questions';
import { checkHandIns, LONGEST_PASTE } from './check';
import { csvOf } from './csv';
import { LONGEST_CODE, MOST_UNPACKED, pack } from './envelope';
import { readHandIn, writeHandIn } from './handIn';
import { readItems } from './itemList';
import { stumblesIn } from './mistakes';
import { readSet, writeSet } from './set';
import { summaryOf } from './summary';

const [ONE, TWO, TEN] = ['leap_AoB_BoA', 'leap_AAoBB_BBoAA', 'pour_10-7-3_10-0-0_5-5-0'];
const WIN = '1.2-3.1-2.3';
const SET = setOf([ONE, TWO, TEN]);
const codeOf = (name, works = { [ONE]: workOf(WIN) }, at = 1, set = SET) => writeHandIn({ name, at, set, works });
const check = (...parts) => checkHandIns(parts.join('\n')).value;
const namesIn = ({ sets }) => sets.flatMap(({ pupils }) => pupils.map(({ name }) => name));
const wrap = (text, width, before = '', end = '\n') =>
  text.replace(new RegExp(`.{1,${width}}`, 'g'), (line) => before + line + end);

test('a released link and a released code still open', () => {
  const released = JSON.parse(readFileSync('src/testing/saves/classroom-1.json', 'utf8'));
  const set = setOf([ONE, 'leap_investigation'], { title: '1年A組', note: 'Have a go', showsBest: false });
  expect(readSet(released.set).value).toEqual(set);
  expect(readHandIn(released.handIn).value).toEqual({
    name: '山田 花子',
    at: 1798203000000,
    set,
    works: { [ONE]: { route: WIN, tries: ['1.2'], restarts: 1, helps: 2 } },
  });
});

test('a set survives its link, and a link that is cut, newer or unsound says so', () => {
  for (const items of [TEN_PUZZLES, ...Object.values(FAMILY_UI).map(({ readySet }) => readySet)])
    expect(readSet(`${writeSet(setOf(items)).toLowerCase()}.`).value).toEqual(setOf(items));
  const code = writeSet(SET);
  expect(readSet(code.slice(0, -8)).fault).toBe('damaged');
  expect(readSet(`2${code.slice(1)}`).fault).toBe('newer');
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
      expect(checked.sets[0].pupils[0].replaces).toBe(0);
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
  expect(check(ben.replace('PL1', 'PL11')).refused).toEqual([{ place: 1, owner: 'Ben', fault: 'newer' }]);
});

test.each([
  { [ONE]: workOf('1.3') },
  { [ONE]: workOf(`${WIN}-3.2`) },
  { [ONE]: workOf(WIN, { tries: ['2.1'] }) },
  { leap_AAoB_BoAA: workOf('') },
])('the illegal work %j does not pass', (works) => {
  expect(check(codeOf('Eve', works))).toEqual({ sets: [], refused: [{ place: 1, owner: 'Eve', fault: 'illegal' }] });
});

test('the later hand-in stands, in whichever order they are pasted, and each set has its own results', () => {
  const [early, late] = [codeOf('Ann Lee', { [ONE]: workOf('1.2') }, 1), codeOf('ａｎｎ　lee', undefined, 2)];
  for (const codes of [
    [early, late],
    [late, early],
  ]) {
    const [pupil, ...others] = check(...codes).sets[0].pupils;
    expect([pupil.replaces, summaryOf(pupil, ONE).moves, others]).toEqual([1, 3, []]);
  }
  expect(summaryOf(check(early).sets[0].pupils[0], ONE)).toMatchObject({ isSolved: false, moves: null });
  expect(check(early, codeOf('Ann Lee', {}, 3, setOf([ONE]))).sets).toHaveLength(2);
});

test('what is too large, packed or unpacked, is refused', () => {
  const bomb = pack(' '.repeat(50 * MOST_UNPACKED));
  expect(bomb.length).toBeLessThan(LONGEST_CODE);
  for (const body of [bomb, 'A'.repeat(LONGEST_CODE + 1)]) {
    expect(check(`PL1-IE-${body}-END`).refused).toEqual([{ place: 1, owner: 'A', fault: 'tooLarge' }]);
    expect(readSet(`1-${body}`).fault).toBe('tooLarge');
  }
  expect(checkHandIns('x'.repeat(LONGEST_PASTE + 1)).fault).toBe('pasteTooLong');
});

test('the CSV opens as UTF-8, and names and titles stay text', () => {
  const names = ['=1+1\n2', '@Ann', '＝A1', 'O"Neil, Jo', '山田 花子'];
  const set = setOf([ONE, TWO], { title: '-2+3' });
  const works = { [ONE]: workOf(WIN, { restarts: 2, helps: 1 }), [TWO]: workOf('2.3') };
  const [results] = check(...names.map((name) => codeOf(name, works, new Date(2027, 0, 4, 9, 30).getTime(), set))).sets;
  const csv = csvOf(results, ['One', 'Two'], new Proxy({}, { get: (_, key) => key }));
  expect(csv[0]).toBe('\uFEFF');
  const [headings, ...rows] = Papa.parse(csv.trim()).data;
  expect(headings.slice(3, 7)).toEqual(['solved', '1. One: moves', '1. One: restarts', '1. One: helps']);
  expect(rows.map(([name]) => name).sort()).toEqual(["'=1+1\n2", "'@Ann", "'＝A1", 'O"Neil, Jo', '山田 花子']);
  expect(rows[0].slice(1)).toEqual(["'-2+3", '2027-01-04 09:30', '1', '3', '2', '1', '', '0', '0']);
});

test('finds where most pupils went wrong, counting games given up, and each pupil once', async () => {
  const games = [
    workOf('2.3-1.2'),
    workOf('2.3-4.2-5.4-3.5-1.3-2.1-4.2-3.4', { tries: ['2.3-1.2'] }),
    workOf('2.3-1.2', { tries: ['2.3-1.2', '4.3-5.4'] }),
  ];
  const [{ pupils }] = check(...games.map((work, index) => codeOf(`Pupil ${index}`, { [TWO]: work }))).sets;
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
  [23, false],
  [24, true],
])('a prediction of %i moves for four frogs a side solves the investigation: %s', (guess, isSolved) => {
  const [item, four] = ['leap_investigation', 'leap_AAAAoBBBB_BBBBoAAAA'];
  const [pupil] = check(codeOf('Ann', { [four]: workOf('', { guess }) }, 1, setOf([item]))).sets[0].pupils;
  expect(summaryOf(pupil, item)).toMatchObject({ isSolved, inquiry: { guesses: 1, right: Number(isSolved) } });
});
