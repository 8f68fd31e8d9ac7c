import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves } from '../core/moves';
import { legalMoves } from '../core/puzzle';
import { FARTHEST_AIM } from '../core/story';
import { MOVES_OF_2010 } from '../families/pour/story/edo';
import { EDO, FROGS, leapIds, pourIds, seeded } from '../testing/puzzles';
import { play, solvedSession } from '../testing/sessions';
import { hintedMove, isWon, positionOf } from './derived';
import { restart, undo } from './games';
import { askHint } from './hint';
import { drag } from './moving';
import { aimOf } from './plan';

const aimed = ({ state }) => aimOf(state) && state.puzzle.format(aimOf(state));

/** Returns the moves of the whole game. */
async function followHints(session) {
  let [aim, movesLeft] = [null, 0];
  while (!isWon(session.state)) {
    await askHint(session);
    if (aim === null) [aim, movesLeft] = [aimed(session), FARTHEST_AIM];
    expect([aimed(session), movesLeft-- > 0]).toEqual([aim, true]);
    const { from, to } = hintedMove(session.state);
    drag(session, from, to);
    if (session.state.puzzle.format(positionOf(session.state)) === aim) aim = null;
    expect(aimed(session)).toBe(aim);
  }
  return session.state.timeline.game.moves;
}

test('from any position an aim is near, stays until hints have reached it, and the plan wins in the fewest moves', async () => {
  let games = 0;
  const ids = fc.oneof(pourIds, leapIds, fc.constantFrom(EDO, 'leap_o12345_o54321', 'pour_21-11-8-5_21-0-0-0_7-7-7-0'));
  const property = fc.asyncProperty(ids, fc.array(fc.nat(30), { maxLength: 6 }), async (id, choices) => {
    const session = await solvedSession(id);
    for (const choice of choices) {
      const moves = legalMoves(session.state.puzzle, positionOf(session.state));
      const move = moves[choice % moves.length];
      if (move) drag(session, move.from, move.to);
    }
    await askHint(session);
    if (!hintedMove(session.state)) return;
    games++;
    const { plan } = session.state;
    const fewest = await session.solving.request((solver) => solver.advice(id, positionOf(session.state)));
    expect(plan.moves).toHaveLength(plan.asked + fewest.distance);
    expect(formatMoves(await followHints(session))).toBe(formatMoves(plan.moves));
  });
  await fc.assert(property, seeded(90));
  expect(games).toBeGreaterThan(30);
}, 60_000);

test.each([0, 13])('after %i of the 26 moves of 2010, hints give the rest', async (made) => {
  const session = await solvedSession(EDO);
  if (made > 0) play(session, MOVES_OF_2010.split('-').slice(0, made).join('-'));
  expect(formatMoves(await followHints(session))).toBe(MOVES_OF_2010);
});

test('an aim goes when it is left, comes back with Undo, and belongs to its own game', async () => {
  const session = await solvedSession(FROGS);
  await askHint(session);
  play(session, '3.4-2.3');
  expect(aimed(session)).toBeNull();
  undo(session);
  expect(aimed(session)).toBe('AABABoB');
  restart(session);
  expect([aimed(session), session.state.timeline.game.standing]).toEqual([null, 'own']);
});

test('the moves to an aim may be made in another order', async () => {
  const session = await solvedSession('pour_5-7-20_0-0-0_any-12_tap');
  await askHint(session);
  const { to } = hintedMove(session.state);
  drag(session, 'tap', 1 - to);
  expect(aimed(session)).toBe('0-0-12');
  expect(await followHints(session)).toHaveLength(4);
});
