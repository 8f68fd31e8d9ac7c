import { type Advice, bestMoves } from '../../core/answer';
import { movesMade } from '../../core/game';
import { positionOf } from './derived';
import type { Session } from './session';
import type { Hint } from './state';
import { PLAYING } from './state';

/** The advice for the position on the board, for a player who may be ahead of the solver. */
export function requestAdvice(session: Session): Promise<Advice | 'beyond' | null> {
  const { state } = session;
  return session.solving.request((solver) => solver.advice(state.puzzle.id, positionOf(state)));
}

function showHint(session: Session, hint: Hint): void {
  session.store.setState({ hint, selected: null, message: { kind: 'hint' } });
}

export async function askHint(session: Session): Promise<void> {
  const { puzzle, mode, hint } = session.state;
  if (mode.kind !== 'game') return;
  if (puzzle.isGoal(positionOf(session.state))) return session.tell({ kind: 'alreadyWon' });
  if (hint) return showHint(session, hint.kind === 'why' ? { ...hint, kind: 'move' } : hint);
  if (!session.takeHelp('hint')) return;

  const advice = session.state.advice ?? (await requestAdvice(session));
  if (!advice) return;
  if (advice === 'beyond') return offerWayBack(session, 'beyond');
  const [move] = bestMoves(advice);
  return move ? showHint(session, { kind: 'move', move, advice }) : offerWayBack(session, 'deadEnd');
}

/** Says why the solver knows no way on from the player's position, and where it last knew one. */
export async function offerWayBack(session: Session, kind: 'deadEnd' | 'beyond'): Promise<void> {
  const { puzzle, timeline } = session.state;
  const lastWinnable = await session.solving.request((solver) =>
    solver.lastWinnable(puzzle.id, movesMade(timeline.game)),
  );
  if (lastWinnable === null) return;
  session.show({ mode: PLAYING });
  showHint(session, { kind, lastWinnable });
}

/** Follows a hint with the next milestone of the solution that it begins. */
export async function askWhy(session: Session): Promise<void> {
  const { state } = session;
  const { puzzle, hint } = state;
  if (hint?.kind === 'why') return showHint(session, hint);
  if (hint?.kind !== 'move') return;
  const milestones = await session.solving.request((solver) => solver.milestones(puzzle.id, positionOf(state)));
  if (milestones) showHint(session, { ...hint, kind: 'why', milestone: milestones.at(0) ?? null });
}
