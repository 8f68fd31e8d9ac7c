import { describe, expect, test, vi } from 'vitest';
import { formatMoves, parseMoves } from '../core/moves';
import { LEVELS } from '../levels';
import { EDO, FROGS, TEN } from '../testing/puzzles';
import { openSession, play, saveIn, solvedSession, TestStorage } from '../testing/sessions';
import { coachingOf, hintedMove, isWon, lineOf, starsOf } from './derived';
import { backToEarlierGame, borrow, redo, reopenBest, restart, undo } from './games';
import { askHint, takeWayBack } from './hint';
import { choose } from './moving';
import { UNAIDED } from './policy';
import { continueQuiz, startQuiz, tryMove } from './quiz';
import { takeOver, watch, watchFromHere } from './replay';
import { openReview } from './review';
import { isWonUnaided } from './savedGames';
import { backToGame, goToStep } from './stepping';

const NINE = '1.2-2.3-3.1-2.3-3.1-2.3-1.2-2.3-3.1';
const IN_TEN = '1.3-3.2-1.3-3.2-1.3-3.2-2.1-3.2-1.3-3.2';

const gameOf = (session) => session.state.timeline.game;
const movesOf = (session) => formatMoves(gameOf(session).moves);
const savedMoves = (storage, id = TEN) => {
  const { earlier = [], ...game } = saveIn(storage).get('game', id) ?? {};
  return [...earlier, game].map(({ moves }) => moves).filter(Boolean);
};

function link(session, text, filled) {
  const { moves } = parseMoves(session.state.puzzle, text);
  borrow(session, { moves, cursor: moves.length, filled });
}

// Lucas's square is played in the benchmark.
test.each(LEVELS.filter(({ best }) => best !== 47))('$id is won by following hints', async ({ id, best }) => {
  const session = openSession(id);
  while (!isWon(session.state)) {
    await askHint(session);
    const { from, to } = hintedMove(session.state);
    choose(session, from);
    if (session.state.selected !== null) choose(session, to);
  }
  expect(session.save.get('best', id)).toMatchObject({ moves: best, stars: 1 });
});

describe('help', () => {
  test('a hint that comes after the player has moved on is dropped, and costs nothing', async () => {
    const session = openSession(TEN);
    const hinting = askHint(session);
    play(session, '1.3');
    await hinting;
    expect([hintedMove(session.state), gameOf(session).standing]).toEqual([null, 'own']);
  });

  test('reading out the board neither erases a hint nor drops a replay', async () => {
    const session = await solvedSession(TEN);
    await askHint(session);
    session.tell({ kind: 'readBoard' });
    expect(hintedMove(session.state)).toEqual({ from: 0, to: 1 });
    const watching = watch(session);
    session.tell({ kind: 'readBoard' });
    await watching;
    expect(session.state.mode.kind).toBe('replay');
  });

  test('the coach marks a game as its prices are shown, and switching it off does not take that back', async () => {
    const session = openSession(TEN);
    session.setCoach(true);
    expect(gameOf(session).standing).toBe('own');
    await vi.waitUntil(() => session.state.advice);
    session.setCoach(false);
    play(session, NINE);
    expect(starsOf(session.state)).toBe(1);
  });

  test.each([
    ['a restart', restart],
    ['an undo into the game before', (session) => [undo(session), undo(session)]],
    ['a return from a shared game', (session) => [link(session, '1.3'), session.resume()]],
  ])('the coach is off after %s, and on every other board', async (_, leave) => {
    const session = await solvedSession(TEN);
    play(session, '1.3');
    restart(session);
    play(session, '1.2');
    session.setCoach(true);
    expect((await solvedSession(FROGS, session.save)).state.isCoached).toBe(false);
    leave(session);
    expect(session.state.isCoached).toBe(false);
  });

  test.each([
    ['3.4-5.3-4.5', 'helped', 2],
    ['3.4-2.3-1.2', 'own', undefined],
  ])('at the dead end after %s the coach charges only if it has moves to cross out', async (moves, standing, drawn) => {
    const session = await solvedSession(FROGS);
    play(session, moves);
    await vi.waitUntil(() => session.state.advice);
    session.setCoach(true);
    expect([gameOf(session).standing, coachingOf(session.state)?.length]).toEqual([standing, drawn]);
  });

  test.each([
    ['has failed', TEN, { solver: { ask: () => Promise.reject(new Error('broken')), rest() {} } }],
    ['finds the puzzle impossible', 'pour_10-6-4_10-0-0_any-5', {}],
  ])('help costs nothing where the solver %s', async (_, id, setup) => {
    const session = openSession(id, undefined, setup);
    play(session, '1.2');
    session.setCoach(true);
    for (const ask of [askHint, watch, openReview]) await ask(session);
    expect([gameOf(session).standing, session.save.get('history', id)]).toEqual(['own', undefined]);
  });

  test('help in a shared game leaves the player’s own alone', async () => {
    const session = await solvedSession(TEN);
    play(session, '1.2');
    link(session, '1.3');
    await askHint(session);
    session.resume();
    play(session, NINE.slice(4));
    expect(starsOf(session.state)).toBe(3);
  });

  test('a policy without help gives none, and charges none', async () => {
    const session = await solvedSession(TEN, undefined, { policy: UNAIDED });
    session.setCoach(true);
    play(session, '1.2');
    for (const ask of [askHint, watch, openReview]) await ask(session);
    expect(session.state).toMatchObject({
      hint: null,
      mode: { kind: 'game' },
      timeline: { game: { standing: 'own' } },
    });
  });

  test('the history tells of help and restarts before the first win', async () => {
    const session = await solvedSession(TEN);
    await askHint(session);
    await askHint(session);
    restart(session);
    play(session, IN_TEN);
    restart(session);
    play(session, NINE);
    const tally = { helps: 1, restarts: 1 };
    expect(session.save.get('history', TEN)).toMatchObject({
      ...tally,
      firstWin: { ...tally, route: IN_TEN, stars: 2 },
    });
  });

  test('at a dead end, the solution from here is the way back', async () => {
    const session = await solvedSession(FROGS);
    play(session, '3.4-2.3');
    await watch(session);
    await watchFromHere(session);
    expect(session.state).toMatchObject({ mode: { kind: 'game' }, hint: { kind: 'deadEnd', lastWinnable: 1 } });
  });

  test('the way back from a dead end ends on the move to play instead, and is one help in all', async () => {
    const session = await solvedSession(FROGS);
    play(session, '3.4-2.3-1.2');
    await askHint(session);
    await takeWayBack(session);
    expect(session.state.timeline.game).toMatchObject({ cursor: 1, standing: 'helped' });
    expect(session.state.hint).toMatchObject({ kind: 'move', move: { from: 4, to: 2 } });
    expect(session.save.get('history', FROGS)).toMatchObject({ helps: 1 });
  });
});

describe('the seal for an unaided win', () => {
  const LONG = `1.2-2.1-1.2-2.1-${NINE}`;

  test('is earned at any length, but not with help', async () => {
    const session = await solvedSession(TEN);
    await askHint(session);
    play(session, NINE);
    expect(isWonUnaided(session.save, TEN)).toBe(false);
    restart(session);
    play(session, LONG);
    expect([starsOf(session.state), isWonUnaided(session.save, TEN)]).toEqual([1, true]);
  });

  test.each([
    [{ moves: 10, stars: 2 }, true],
    [{ moves: 13, stars: 1 }, false],
    [{ moves: 13, stars: 1, route: LONG, standing: 'own' }, true],
    [{ moves: 13, stars: 1, route: LONG, standing: 'helped' }, false],
  ])('is worked out from an older best of %o, and outlasts it', async (best, isUnaided) => {
    const session = await solvedSession(TEN);
    session.save.set('best', TEN, best);
    expect(isWonUnaided(session.save, TEN)).toBe(isUnaided);
    await askHint(session);
    play(session, NINE);
    expect(isWonUnaided(session.save, TEN)).toBe(isUnaided);
  });
});

describe('games are kept', () => {
  test('taking over a replay at its end wins nothing, and keeps the game', async () => {
    const storage = new TestStorage();
    const session = await solvedSession(EDO, saveIn(storage));
    play(session, '1.2-1.3-1.4-4.5');
    await watch(session);
    goToStep(session, 26);
    takeOver(session);
    expect([gameOf(session).cursor, saveIn(storage).get('best', EDO)]).toEqual([25, undefined]);
    expect(savedMoves(storage, EDO)[0]).toBe('1.2-1.3-1.4-4.5');
  });

  test('a game that is left for a replay’s is one step away', async () => {
    const session = await solvedSession(EDO);
    play(session, '1.5-5.2-1.5');
    await watch(session);
    goToStep(session, 20);
    takeOver(session);
    backToEarlierGame(session);
    expect([movesOf(session), gameOf(session).cursor]).toEqual(['1.5-5.2-1.5', 3]);
  });

  test('a win after a shared game clears only itself', async () => {
    const storage = new TestStorage();
    const session = await solvedSession(TEN, saveIn(storage));
    play(session, '1.3-3.2');
    link(session, '1.2');
    restart(session);
    play(session, NINE);
    const reloaded = openSession(TEN, saveIn(storage));
    expect(gameOf(reloaded).cursor).toBe(0);
    undo(reloaded);
    expect(movesOf(reloaded)).toBe('1.3-3.2');
  });

  test('a game won before the solver answers is scored when it does, even after a restart', async () => {
    const session = openSession(TEN);
    play(session, NINE);
    expect(starsOf(session.state)).toBeNull();
    restart(session);
    await vi.waitUntil(() => session.save.get('best', TEN));
    expect([session.save.get('best', TEN).stars, session.save.get('game', TEN)]).toEqual([3, undefined]);
  });

  test('the best game, and not a worse one after it, can be reopened and reviewed', async () => {
    const storage = new TestStorage();
    const first = await solvedSession(TEN, saveIn(storage));
    play(first, NINE);
    restart(first);
    play(first, IN_TEN);
    const session = await solvedSession(TEN, saveIn(storage));
    reopenBest(session);
    await openReview(session);
    backToGame(session);
    expect([movesOf(session), starsOf(session.state)]).toEqual([NINE, 3]);
  });

  test('with storage full a win leaves its game there, and the score is written once there is room', async () => {
    const storage = new TestStorage();
    const session = await solvedSession(TEN, saveIn(storage));
    play(session, NINE.slice(0, -4));
    storage.fill();
    play(session, '3.1');
    expect(savedMoves(storage)).toEqual([NINE.slice(0, -4)]);
    storage.quota = Infinity;
    session.save.retry();
    expect([saveIn(storage).get('best', TEN).stars, savedMoves(storage)]).toEqual([3, []]);
  });

  test('redo finishes a game before it goes on to the later one', () => {
    const session = openSession(TEN);
    play(session, '1.2-2.3-3.1');
    undo(session);
    restart(session);
    play(session, '1.3');
    for (const action of [undo, undo, redo]) action(session);
    expect(gameOf(session).cursor).toBe(3);
    redo(session);
    expect(movesOf(session)).toBe('1.3');
  });

  test('a pasted route keeps its marks through a restart', () => {
    const session = openSession(TEN);
    link(session, '1.2-2.3', [1]);
    restart(session);
    undo(session);
    expect(gameOf(session)).toMatchObject({ standing: 'borrowed', cursor: 2, filled: [1] });
    expect(session.save.entries()).toEqual([]);
  });

  test('a start that is the goal is no win', async () => {
    const session = await solvedSession('pour_3-5_3-0_3-0');
    expect([isWon(session.state), starsOf(session.state)]).toEqual([false, null]);
  });
});

describe('two boards', () => {
  async function twoTabs() {
    const storage = new TestStorage();
    return [storage, await solvedSession(TEN, saveIn(storage)), await solvedSession(TEN, saveIn(storage))];
  }

  test('with saves of their own do not touch each other', async () => {
    const [one, other] = [await solvedSession(TEN), await solvedSession(TEN)];
    const before = other.state;
    play(one, '1.2');
    await askHint(one);
    one.close();
    expect([other.state.timeline, other.state.hint]).toEqual([before.timeline, null]);
    await askHint(other);
    expect(hintedMove(other.state)).toEqual({ from: 0, to: 1 });
  });

  test('that take turns leave two games in the save, and a win leaves the other’s', async () => {
    const [storage, one, other] = await twoTabs();
    for (const turn of [0, 1, 2]) {
      play(one, NINE.split('-')[turn]);
      play(other, IN_TEN.split('-')[turn]);
    }
    expect(savedMoves(storage)).toEqual(['1.2-2.3-3.1', '1.3-3.2-1.3']);
    play(one, NINE.slice(12));
    expect(savedMoves(storage)).toEqual(['1.3-3.2-1.3']);
  });

  test.each([
    ['the same game', () => {}, 'helped'],
    ['a restarted one', restart, 'own'],
  ])('share the help taken with %s or not', async (_, act, standing) => {
    const [storage, one] = await twoTabs();
    play(one, '1.2');
    const other = await solvedSession(TEN, saveIn(storage));
    act(other);
    await askHint(other);
    play(one, '2.3');
    expect(gameOf(one).standing).toBe(standing);
  });
});

test('“try again” starts from the chosen mistake, shows no answer, and ends with a result', async () => {
  const session = await solvedSession(TEN);
  play(session, '1.2-2.1-1.2-2.1-1.2-2.1');
  await openReview(session);
  goToStep(session, 3);
  startQuiz(session);
  expect(session.state.mode).toMatchObject({ kind: 'quiz', review: { step: 3, better: null } });
  await tryMove(session, { from: 1, to: 0 });
  await tryMove(session, { from: 1, to: 2 });
  expect(lineOf(session.state).step).toBe(4);
  continueQuiz(session);
  await tryMove(session, { from: 1, to: 2 });
  continueQuiz(session);
  expect(session.state.message).toEqual({ kind: 'quizOver', right: 1, asked: 2 });
});
