import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../core/language';
import { range } from '../../../core/numbers';
import { narratorFor } from '../../../families';
import view from '../../../families/pour/board';
import { hintedMove } from '../../../session/derived';
import { askHint } from '../../../session/hint';
import { drag } from '../../../session/moving';
import { goToStage, watch } from '../../../session/replay';
import { goToStep } from '../../../session/stepping';
import { EDO, FROGS } from '../../../testing/puzzles';
import { solvedSession } from '../../../testing/sessions';
import { commentary } from '../commentary';
import { captionOf } from './caption';
import { stayOf } from './pace';
import { linksToShow } from './shownLinks';

test.each(LANGUAGES)('in %s a hint and the replay tell each of the 26 moves in the same words', async (language) => {
  const [hinted, watched] = [await solvedSession(EDO), await solvedSession(EDO)];
  await watch(watched);
  for (const step of range(26)) {
    await askHint(hinted);
    goToStep(watched, step + 1);
    const [hint, replay] = [captionOf(hinted, language), captionOf(watched, language)];
    expect(replay).toMatchObject({ stage: hint.stage, move: hint.move, reason: expect.stringContaining(hint.reason) });
    for (const [session, caption] of [
      [hinted, hint],
      [watched, replay],
    ]) {
      const { spoken } = commentary(session, narratorFor(session.state.puzzle, language), caption, language);
      for (const part of [caption.aim, caption.move, caption.reason]) expect(spoken).toContain(part);
    }
    const { from, to } = hintedMove(hinted.state);
    drag(hinted, from, to);
  }
});

test('a stage opens with its title and its aim, and closes with its sum', async () => {
  const session = await solvedSession(EDO);
  await watch(session);
  goToStage(session, 1);
  const stage = { number: 2, title: 'The parked 4 becomes an 8' };
  expect(captionOf(session, 'en')).toMatchObject({ stage, aim: 'Next, make 1, on the way to the second 8.', move: '' });
  goToStep(session, 12);
  expect(captionOf(session, 'en')).toMatchObject({ stage, sum: '8 = 4×7 − 2×10' });
});

test('the Edo replay is planned to take under 43 seconds, which leaves two for drawing it', async () => {
  const session = await solvedSession(EDO);
  await watch(session);
  const stays = range(27).map((step) => stayOf({ ...session.state.mode, step, opensStage: step === 0 }, view.moveMs));
  expect(stays.reduce((total, stay) => total + stay)).toBeLessThan(43_000);
  expect(stays[12]).toBeGreaterThan(2 * stays[13]);
});

test('where the best is hidden, a hint has an aim and no chain to count', async () => {
  const session = await solvedSession(FROGS, undefined, { policy: { help: ['hint'], showsBest: false } });
  await askHint(session);
  expect(captionOf(session, 'en')).toMatchObject({ aim: expect.stringMatching(/^Next/), chain: [] });
});

test('a long chain shows the links at hand, and its end', () => {
  const chain = range(100).map((step) => ({ label: String(step), step, via: '+1' }));
  const shown = linksToShow(chain, 40, 41);
  expect(shown.slice(0, 3).map(({ label, state }) => `${label} ${state}`)).toEqual(['39 past', '40 lit', '41 aimed']);
  expect(shown.at(-1)).toMatchObject({ label: '99', isFar: true, isGoal: true });
  expect(shown.length).toBeLessThan(10);
});
