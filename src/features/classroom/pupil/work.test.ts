import { expect, test } from 'vitest';
import { TOPICS } from '../../../families/topics';
import { Save } from '../../../save/save';
import { restart } from '../../../session/games';
import { askHint } from '../../../session/hint';
import { setOf } from '../../../testing/classes';
import { play, solvedSession } from '../../../testing/sessions';
import { suggestedGuess, whyNotGuess } from '../investigate/notebook';
import { findingsIn } from '../model/findings';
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
