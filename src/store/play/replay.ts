import { replace, startsWith } from '../../core/game';
import { clamp } from '../../core/numbers';
import type { Move } from '../../core/puzzle';
import type { Caption } from '../../levels/level';
import { commit, takeHelp } from './session';
import { whenSolved } from './solving';
import { type Replay, show, stepping, tell, usePlay } from './state';

interface Watch {
  /** Moves to make first; the solver finds the shortest way on from there. */
  readonly opening: readonly Move[];
  readonly step: number;
  readonly caption: Caption | null;
}

export const FROM_THE_START: Watch = { opening: [], step: 0, caption: null };

export async function watch({ opening, step, caption }: Watch): Promise<void> {
  const { id } = usePlay.getState().puzzle;
  const solution = await whenSolved((solver) => solver.solution(id, opening));
  if (solution === null || solution === 'beyond') return;
  if (solution === 'dead') return tell({ kind: 'noWayOn' });
  takeHelp();
  const aside: Replay = {
    kind: 'replay',
    ...solution,
    step,
    playing: step < solution.moves.length,
    opening: opening.length,
    caption,
  };
  show({ aside, news: { kind: 'watching' } });
}

function currentReplay(): Replay | null {
  const { aside } = usePlay.getState();
  return aside?.kind === 'replay' ? aside : null;
}

export function goToReplayStep(wanted: number, playing = false): void {
  const replay = currentReplay();
  if (!replay) return;
  const { moves } = replay;
  const step = clamp(wanted, 0, moves.length);
  const aside = { ...replay, step, playing: playing && step < moves.length };
  show(step === replay.step ? { aside } : { aside, ...stepping(usePlay.getState().puzzle, moves, replay.step, step) });
}

export function closeAside(): void {
  show({ aside: null, news: { kind: 'backToGame' } });
}

/** The replay so far becomes the game. A game that it does not carry on stays within reach of undo. */
export function takeOver(): void {
  const replay = currentReplay();
  if (!replay) return;
  const { game } = usePlay.getState();
  const moves = replay.moves.slice(0, replay.step);
  const attempt = {
    moves,
    cursor: moves.length,
    standing: game.standing === 'borrowed' ? 'borrowed' : 'helped',
  } as const;
  const next = startsWith(moves, game.moves) ? { ...game, ...attempt, later: [] } : replace(game, attempt);
  commit(next, { aside: null, filled: [], news: { kind: 'tookOver' } });
}
