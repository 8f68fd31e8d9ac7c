import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { formatMoves, parseMoves } from '../../core/moves';
import { puzzleOf } from '../../families';
import { LEVELS } from '../../levels';
import { TEN } from '../../testing/puzzles';
import { Questions } from '../../worker/questions';
import { useProgress } from '../progress';
import { EMPTY_SAVE } from '../save/format';
import { askHint } from './hint';
import { choose, drag, redo, restart, undo } from './moving';
import { closeAside, FROM_THE_START, goToReplayStep, takeOver, watch } from './replay';
import { borrowFromLink, openPuzzle } from './session';
import { hintedMove, isWon, starsOf, usePlay } from './state';

// The real questions, answered on this thread.
vi.mock('../../worker/client', () => ({
  SolverClient: class {
    questions = new Questions();
    ask = (question) => question(this.questions);
    close() {}
  },
}));

const NINE = '1.2-2.3-3.1-2.3-3.1-2.3-1.2-2.3-3.1';
const state = usePlay.getState;
let close = () => {};

function open(id) {
  close();
  close = openPuzzle(puzzleOf(id));
}

function play(text) {
  const made = formatMoves(state().game.moves.slice(0, state().game.cursor));
  const { moves } = parseMoves(state().puzzle, made ? `${made}-${text}` : text);
  for (const { from, to } of moves.slice(state().game.cursor)) drag(from, to);
}

const solved = () => vi.waitUntil(() => state().answer, { interval: 1 });

beforeEach(() => useProgress.setState(EMPTY_SAVE));
afterEach(() => close());

// The last level, Lucas's square, is played in the benchmark.
test.each(LEVELS.slice(0, -1))('$id is won by following hints', async ({ id, best }) => {
  open(id);
  while (!isWon(state())) {
    await askHint();
    const { from, to } = hintedMove(state());
    choose(from);
    if (state().selected !== null) choose(to);
  }
  expect(useProgress.getState().best[id]).toEqual({ moves: best, stars: 1 });
});

test('a game won before the solver answers is scored when it does', async () => {
  open(TEN);
  play(NINE);
  expect(starsOf(state())).toBeNull();
  await solved();
  expect(useProgress.getState()).toMatchObject({ best: { [TEN]: { moves: 9, stars: 3 } }, game: {} });
});

test('a hint that comes after the player has moved on is dropped', async () => {
  open(TEN);
  const hinting = askHint();
  play('1.3');
  await hinting;
  expect([hintedMove(state()), state().game.standing]).toEqual([null, 'own']);
});

test('watching the solution after a win is help only for one who goes back into that game', async () => {
  open(TEN);
  await solved();
  play(NINE);
  await watch(FROM_THE_START);
  closeAside();
  expect(starsOf(state())).toBe(3);
  undo();
  redo();
  expect(starsOf(state())).toBe(1);
  restart();
  expect(state().game.standing).toBe('own');
});

test('taking over a replay keeps the player’s own game within reach of undo', async () => {
  open(TEN);
  play('1.3');
  await watch(FROM_THE_START);
  goToReplayStep(1);
  takeOver();
  undo();
  undo();
  expect(formatMoves(state().game.moves)).toBe('1.3');
});

test('undoing the restart of a borrowed game brings it back, still borrowed', () => {
  open(TEN);
  borrowFromLink('1.2-2.3');
  restart();
  expect(state().game).toMatchObject({ cursor: 0, standing: 'own' });
  undo();
  expect(state().game).toMatchObject({ cursor: 2, standing: 'borrowed' });
  expect(useProgress.getState().game).toEqual({});
});
