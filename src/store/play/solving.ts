import type { Advice } from '../../core/answer';
import { type Question, SolverClient } from '../../worker/client';
import { tell, usePlay } from './state';

let client = new SolverClient();
let answered: Promise<void> | null = null;

/** Asks the worker. If the solver is past saving the player is told, and the promise never settles. */
export async function ask<Reply>(question: Question<Reply>, onProgress?: (searched: number) => void): Promise<Reply> {
  try {
    return await client.ask(question, onProgress);
  } catch {
    stopSolving();
    usePlay.setState({ search: 'failed', news: { kind: 'verdict' } });
    return new Promise(() => {});
  }
}

/** Solves the open puzzle, unless that is done or under way. */
export function solve(): Promise<void> {
  answered ??= (async () => {
    const { id } = usePlay.getState().puzzle;
    usePlay.setState({ search: 'running', searched: 0 });
    const answer = await ask(
      (solver) => solver.answer(id),
      (searched) => usePlay.setState({ searched }),
    );
    usePlay.setState({ answer, search: 'done' });
  })();
  return answered;
}

/** Drops every open question and frees the worker's memory. */
export function stopSolving(): void {
  client.close();
  client = new SolverClient();
  answered = null;
}

export function cancelSearch(): void {
  stopSolving();
  usePlay.setState({ search: 'cancelled', news: { kind: 'verdict' } });
}

/** Fetches the advice for the position on the board, unless the board has moved on by then. */
export async function fetchAdvice(): Promise<void> {
  const { puzzle, position } = usePlay.getState();
  const advice = await ask((solver) => solver.advice(puzzle.id, position));
  if (advice !== 'beyond' && usePlay.getState().position === position) usePlay.setState({ advice });
}

/**
 * Waits for what a hint, replay or review needs. Null if the puzzle has no solution to show, which the player is
 * then told, or if the player has done something else meanwhile.
 */
export async function whenSolved<Reply>(question: Question<Reply>): Promise<Reply | null> {
  const waiting = usePlay.getState().answer ? usePlay.getState().news : ({ kind: 'waiting' } as const);
  const isStillWanted = (): boolean => usePlay.getState().news === waiting;
  // A replay that played on would count as the player doing something else.
  usePlay.setState(({ aside }) => ({
    news: waiting,
    aside: aside?.kind === 'replay' ? { ...aside, playing: false } : aside,
  }));
  await solve();
  if (usePlay.getState().answer?.kind !== 'solvable') {
    if (isStillWanted()) tell({ kind: 'verdict' });
    return null;
  }
  const reply = await ask(question);
  return isStillWanted() ? reply : null;
}

/** The advice for the position on the board, for a player who is ahead of `fetchAdvice`. */
export async function awaitAdvice(): Promise<Advice | null> {
  const { puzzle, position } = usePlay.getState();
  const advice = await whenSolved((solver) => solver.advice(puzzle.id, position));
  return advice === 'beyond' ? null : advice;
}
