// What follows from a session's state, and so is not stored in it.
import type { Advice, Answer, RatedMove } from '../core/answer';
import { type Game, isBlank } from '../core/game';
import { positionAfter } from '../core/moves';
import type { Move, Position, Puzzle } from '../core/puzzle';
import { starsFor } from '../core/score';
import type { Review, SessionState } from './state';

/** The moves that the board is going through, and how many of them are made. */
export function lineOf({ mode, timeline: { game } }: SessionState): { moves: readonly Move[]; step: number } {
  if (mode.kind === 'game') return { moves: game.moves, step: game.cursor };
  if (mode.kind === 'review' && mode.better) return { moves: mode.better.moves, step: mode.step + mode.better.made };
  if (mode.kind !== 'quiz') return mode;
  const { moves, step } = mode.review;
  return mode.found ? { moves: [...moves.slice(0, step), mode.found], step: step + 1 } : mode.review;
}

export function positionOf(state: SessionState): Position {
  const { moves, step } = lineOf(state);
  return positionAfter(state.puzzle, moves, step);
}

/** There is no win without a move, even where the start is the goal. */
export function wins(puzzle: Puzzle, game: Game): boolean {
  return game.cursor > 0 && puzzle.isGoal(positionAfter(puzzle, game.moves, game.cursor));
}

export function isWon({ puzzle, timeline }: SessionState): boolean {
  return wins(puzzle, timeline.game);
}

export function isOwnGameUnderWay(state: SessionState): boolean {
  const { game } = state.timeline;
  return game.standing === 'own' && !isBlank(game) && !isWon(state);
}

export function showsResult(state: SessionState): boolean {
  return state.mode.kind === 'game' && isWon(state);
}

/** The review on show, or the one behind the quiz. */
export function reviewOf({ mode }: SessionState): Review | null {
  return mode.kind === 'quiz' ? mode.review : mode.kind === 'review' ? mode : null;
}

export function answerOf({ search }: SessionState): Answer | null {
  return search.kind === 'done' ? search.answer : null;
}

export function adviceOf({ advice }: SessionState): Advice | null {
  return advice === 'beyond' ? null : advice;
}

/** The prices that the coach is showing; null while it is off or has nothing to price. */
export function coachingOf(state: SessionState): readonly RatedMove[] | null {
  const advice = state.isCoached && state.mode.kind === 'game' ? adviceOf(state) : null;
  return advice?.moves.length ? advice.moves : null;
}

/** Null until the game is won and the solver has said how it compares. */
export function starsOf(state: SessionState, game: Game = state.timeline.game): number | null {
  const answer = answerOf(state);
  if ((!answer && game.standing !== 'borrowed') || !wins(state.puzzle, game)) return null;
  return starsFor(game.standing, game.cursor, answer?.kind === 'solvable' ? answer.optimal : null);
}

export function hintedMove({ hint }: SessionState): Move | null {
  return hint && 'move' in hint ? hint.move : null;
}
