import { correction, generate } from 'lean-qr';
import { expect, test } from 'vitest';
import { TOPICS } from '../../../families/topics';
import { FAMILY_UI } from '../../../families/ui';
import { solve } from '../../../library';
import { Save } from '../../../save/save';
import { restart } from '../../../session/games';
import { askHint } from '../../../session/hint';
import { setOf, workOf } from '../../../testing/classes';
import { play, solvedSession } from '../../../testing/sessions';
import { suggestedGuess, whyNotGuess } from '../investigate/notebook';
import { classroomLinks, LONGEST_HAND_IN_QR } from '../links';
import { findingsIn } from '../model/findings';
import { writeHandIn } from '../model/handIn';
import { workIn, workToHandIn } from './work';

const [ONE, TWO] = ['leap_AoB_BoA', 'leap_AAoBB_BBoAA'];
const WIN = '1.2-3.1-2.3';

test('a hand-in tells of help and restarts in earlier games', async () => {
  const save = Save.inMemory();
  const session = await solvedSession(ONE, save);
  await askHint(session);
  play(session, '3.2');
  restart(session);
  play(session, WIN);
  play(await solvedSession(TWO, save), '2.3-1.2');
  expect(workToHandIn(save, setOf([ONE, TWO, 'leap_AAoB_BoAA'])).works).toEqual({
    [ONE]: { route: WIN, tries: ['3.2'], restarts: 1, helps: 1, isOwn: true },
    [TWO]: { route: '2.3-1.2', tries: [], restarts: 0, helps: 0 },
  });
});

test('an investigation enters only unhelped wins, and never plays a puzzle of the set', async () => {
  const [topic] = TOPICS;
  const save = Save.inMemory();
  play(await solvedSession(ONE, save), WIN);
  const helped = await solvedSession('leap_AAoB_BoAA', save);
  await askHint(helped);
  play(helped, '2.3-4.2-3.4-1.3-2.1');
  const work = workIn(save, setOf([topic.id]));
  const findings = findingsIn(work, topic);
  expect(findings.wins).toEqual([{ id: ONE, sizes: [1, 1], tally: [2, 1], moves: 3 }]);
  expect(suggestedGuess(findings, topic)).toEqual([3, 3]);
  const obstacles = [ONE, 'leap_AAoB_BoAA', TWO, topic.idOf([10, 10])].map((id) => whyNotGuess(work, id, setOf([TWO])));
  expect(obstacles).toEqual(['known', 'known', 'inSet', null]);
});

test('a pair’s whole Leap lesson in Japanese fits a QR code of 117 squares, as does any link within the limit', async () => {
  const [topic] = TOPICS;
  const { readySet, lessonPlan } = FAMILY_UI.leap;
  const { note } = (await lessonPlan()).words.ja;
  const cases = topic.cases.filter(({ sizes }) => Math.max(...sizes) <= 3).map(({ id }) => id);
  const works = cases.map((id) => [
    id,
    workOf(solve(id).moves.join('-'), { tries: [solve(id).moves[0]], restarts: 1 }),
  ]);
  const code = writeHandIn({
    name: '山田 花子・佐藤 太郎',
    at: 1798203000000,
    source: '1z141z3',
    set: setOf(readySet, { title: 'カエル跳び：はじめての授業', note, madeAt: 1798200600000 }),
    works: { ...Object.fromEntries(works), [topic.idOf([10, 10])]: workOf('', { guess: 120 }) },
    rules: {
      [topic.id]:
        '跳び越す回数は白の数と黒の数をかけた数になる。となりへ動く回数は全部のカエルの数と同じなので、二つを足せば手数がわかる。',
    },
  });
  const link = `https://example.org/pour-and-leap/${classroomLinks.handIn(code)}`;
  expect(link.length).toBeLessThan(LONGEST_HAND_IN_QR);
  for (const text of [link, 'a'.repeat(200).padEnd(LONGEST_HAND_IN_QR, 'A')])
    expect(generate(text, { minCorrectionLevel: correction.L }).size).toBeLessThanOrEqual(117);
});
