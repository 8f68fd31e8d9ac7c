import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { TOPICS } from '../../../families/topics';
import { Save } from '../../../save/save';
import { restart } from '../../../session/games';
import { askHint } from '../../../session/hint';
import { setOf } from '../../../testing/classes';
import { play, solvedSession, TestStorage } from '../../../testing/sessions';
import { caseToGuess, findingsIn } from '../investigate/findings';
import { keyOf, readSet } from '../model/set';
import { worksToHandIn } from './work';

const released = JSON.parse(readFileSync('src/testing/saves/classroom-1.json', 'utf8'));
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('localStorage', new TestStorage(released.storage));
const { Tablet } = await import('./tablet');

const [ONE, TWO] = ['leap_AoB_BoA', 'leap_AAoBB_BBoAA'];
const WIN = '1.2-3.1-2.3';

test('a released tablet opens at its last pupil’s work', () => {
  const tablet = new Tablet(keyOf(readSet(released.set).value));
  expect([tablet.pupils.name, tablet.work.get('best', ONE).moves]).toEqual(['Ben', 3]);
});

test('work follows the name: a new one starts afresh, unless it is a correction', () => {
  const tablet = new Tablet('shared');
  tablet.sit();
  const first = tablet.work;
  tablet.type('Anm');
  tablet.claimNameless();
  expect(tablet.work).toBe(first);

  tablet.type('Ann');
  expect([tablet.work === first, tablet.formerName]).toEqual([false, 'Anm']);
  tablet.correctName();
  expect(tablet.work).toBe(first);

  tablet.passOn();
  tablet.type('Ben');
  expect([tablet.work === first, tablet.formerName]).toEqual([false, null]);
  tablet.sit();
  tablet.type(' ann');
  expect(tablet.work).toBe(first);
  expect(tablet.pupils.seats).toEqual(['Ann', 'Ben']);
});

test('a hand-in tells of help and restarts in earlier games', async () => {
  const save = Save.inMemory();
  const session = await solvedSession(ONE, save);
  await askHint(session);
  play(session, '3.2');
  restart(session);
  play(session, WIN);
  play(await solvedSession(TWO, save), '2.3-1.2');
  expect(worksToHandIn(save, setOf([ONE, TWO, 'leap_AAoB_BoAA']))).toEqual({
    [ONE]: { route: WIN, tries: ['3.2'], restarts: 1, helps: 1 },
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
  const findings = findingsIn(save, topic);
  expect(findings.wins).toEqual([{ id: ONE, sizes: [1, 1], tally: [2, 1], moves: 3 }]);
  expect(caseToGuess(findings, topic, []).sizes).toEqual([3, 3]);
  expect(caseToGuess(findings, topic, [topic.idOf([3, 3])]).sizes).toEqual([4, 4]);
});
