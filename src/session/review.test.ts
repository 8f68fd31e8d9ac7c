import { expect, test, vi } from 'vitest';
import { narratorFor } from '../families';
import { MOVES_OF_2010 } from '../families/pour/story/edo';
import { commentary } from '../features/play/commentary';
import { captionOf } from '../features/play/story/caption';
import { EDO, FROGS, TEN } from '../testing/puzzles';
import { play, solvedSession } from '../testing/sessions';
import { positionOf } from './derived';
import { choose } from './moving';
import { startQuiz, tryMove } from './quiz';
import { openReview, playBetter, showBetter } from './review';
import { goToStep } from './stepping';

const opening = (moves) => MOVES_OF_2010.split('-').slice(0, moves).join('-');
const shown = ({ state }) => state.puzzle.format(positionOf(state));
const written = (session) =>
  commentary(session, narratorFor(session.state.puzzle, 'en'), captionOf(session, 'en'), 'en').written;

async function reviewed(id, moves) {
  const session = await solvedSession(id);
  play(session, moves);
  await openReview(session);
  return session;
}

test.each([
  [TEN, '1.2-2.3-3.1-2.1', 'circle', 'Move 4 loses 4 moves. It goes in a circle, back to the start.'],
  [FROGS, '3.4-2.3', 'jam', 'Move 2 loses the game. It jams: after it, no moves can reach the goal.'],
  [EDO, `${opening(12)}-2.1`, 'spoilt', 'It spoils a finished 8.'],
  [TEN, '1.2-2.3-3.1-1.2', 'circle', 'back to the position after move 1.'],
  [EDO, `${opening(6)}-4.1`, 'spoilt', 'It spoils the 4, which the best way turns into the second 8.'],
  ['leap_1o32_1o23', '1.2', 'spoilt', 'It moves a frog that was already home for good.'],
  [TEN, '1.3', 'slower', 'Move 1 loses 1 move. It is slower: 10 moves from here, against 9 by way of 7 → 4 → 1 → 5.'],
])('in %s the last of %s is explained as %s', async (id, moves, kind, words) => {
  const session = await reviewed(id, moves);
  const last = moves.split('-').length - 1;
  goToStep(session, last);
  expect([session.state.mode.mistakes.get(last)?.kind, written(session)]).toEqual([
    kind,
    expect.stringContaining(words),
  ]);
});

test('a review opens on the worst mistake, and plays the better line as far as its point', async () => {
  const session = await reviewed(TEN, '1.2-2.1-1.2-2.3-3.1-2.1');
  expect([session.state.mode.step, written(session)]).toEqual([
    5,
    expect.stringMatching(/^Of 2 mistakes, none is worse/),
  ]);
  await showBetter(session);
  for (let tries = 0; tries < 20; tries++) playBetter(session);
  expect(shown(session)).toBe('2-5-3');
  goToStep(session, 5);
  expect([shown(session), session.state.timeline.game.cursor]).toEqual(['6-4-0', 6]);
});

test('the better line for a spoilt amount goes on until that amount is used', async () => {
  const session = await reviewed(EDO, `${opening(6)}-4.1`);
  await showBetter(session);
  for (let tries = 0; tries < 20; tries++) playBetter(session);
  expect(shown(session)).toBe('8-1-6-10-7');
});

test('Try again and the coach explain a wrong move as a review does', async () => {
  const session = await reviewed(TEN, '1.2-2.3-3.1-2.1');
  startQuiz(session);
  await tryMove(session, { from: 0, to: 1 });
  expect(written(session)).toBe(
    'That one loses 3 moves. It goes in a circle, back to the position after move 1. Try another.',
  );

  const coached = await solvedSession(TEN);
  play(coached, '1.2-2.3-3.1');
  coached.setCoach(true);
  await vi.waitUntil(() => coached.state.advice);
  choose(coached, 1);
  expect(written(coached)).toBe(
    'Best: Pour the 7 into the 3. Not this: Pour the 7 into the 10. It goes in a circle, back to the start.',
  );
});

test.each([
  ['gives both lengths', true, 'It is slower: 10 moves from here, against 9 by way of 7 → 4 → 1 → 5.'],
  ['keeps a hidden best hidden', false, 'There is a quicker way.'],
])('of a slower move, the coach %s', async (_, showsBest, words) => {
  const session = await solvedSession(TEN, undefined, { policy: { help: ['coach'], showsBest } });
  session.setCoach(true);
  await vi.waitUntil(() => session.state.advice);
  choose(session, 0);
  expect(written(session)).toBe(`Best: Pour the 10 into the 7. Not this: Pour the 10 into the 3. ${words}`);
});
