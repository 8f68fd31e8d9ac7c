import { positionAfter } from '../core/moves';
import { clamp } from '../core/numbers';
import type { Move, Puzzle } from '../core/puzzle';
import { goTo } from '../core/timeline';
import { lineOf } from './derived';
import type { Session } from './session';
import { PLAYING, type SessionState } from './state';

/** How to act out and report going from one step of a list of moves to another. */
export function stepping(
  puzzle: Puzzle,
  moves: readonly Move[],
  from: number,
  to: number,
): Pick<SessionState, 'lastStep' | 'message'> {
  if (Math.abs(to - from) !== 1) return { lastStep: null, message: { kind: 'jumped' } };
  const earlier = Math.min(from, to);
  const move = moves[earlier];
  const before = positionAfter(puzzle, moves, earlier);
  return { lastStep: { move, backward: to < from }, message: { kind: to > from ? 'moved' : 'undone', before, move } };
}

/** Goes to a step of whatever the board is showing. A replay plays on from there if `playing`. */
export function goToStep(session: Session, wanted: number, playing = false): void {
  const { puzzle, timeline } = session.state;
  const mode = session.state.mode.kind === 'quiz' ? session.state.mode.review : session.state.mode;
  const { moves, step: from } = mode.kind === 'review' ? mode : lineOf(session.state);
  const step = clamp(wanted, 0, moves.length);
  const going = step === from ? {} : stepping(puzzle, moves, from, step);
  if (mode.kind === 'replay') {
    const opensStage = step === 0 || (step === from && mode.opensStage);
    session.show({ ...going, mode: { ...mode, step, playing, opensStage } });
  } else if (mode.kind === 'review')
    session.show({ mode: { ...mode, step, better: null }, message: { kind: 'reviewing' } });
  else if (step !== from) session.commit(goTo(timeline, step), going);
}

export function backToGame(session: Session): void {
  session.show({ mode: PLAYING, message: { kind: 'backToGame' } });
}
