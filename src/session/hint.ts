import { type Advice, bestMoves } from '../core/answer';
import { movesMade } from '../core/game';
import type { Insight } from '../core/method';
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

/** Charges for a hint of either kind, and gives it if there is a best move. With advice at hand it does so at once. */
async function giveHint(session: Session, give: (advice: Advice) => Promise<void> | void): Promise<void> {
  const { puzzle, mode } = session.state;
  if (mode.kind !== 'game') return;
  if (puzzle.isGoal(positionOf(session.state))) return session.tell({ kind: 'alreadyWon' });
  if (!session.takeHelp('hint')) return;
  const advice = session.state.advice ?? (await requestAdvice(session));
  if (advice === 'beyond') await offerWayBack(session, 'beyond');
  else if (advice?.distance === null) await offerWayBack(session, 'deadEnd');
  else if (advice) await give(advice);
}

function requestInsight(session: Session): Promise<Insight | null> {
  const { state } = session;
  return session.solving.request((solver) => solver.insight(state.puzzle.id, positionOf(state)));
}

export async function askHint(session: Session): Promise<void> {
  const { hint } = session.state;
  if (hint && hint.kind !== 'idea') return showHint(session, hint.kind === 'why' ? { ...hint, kind: 'move' } : hint);
  await giveHint(session, (advice) => showHint(session, { kind: 'move', move: bestMoves(advice)[0], advice }));
}

/** The gentler step: the thought behind a best move, without the move. */
export async function askIdea(session: Session): Promise<void> {
  const { hint } = session.state;
  if (hint && !('move' in hint)) return showHint(session, hint);
  await giveHint(session, async (advice) => {
    const insight = await requestInsight(session);
    if (insight) showHint(session, { kind: 'idea', advice, insight });
  });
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

export async function askWhy(session: Session): Promise<void> {
  const { hint } = session.state;
  if (!hint || !('move' in hint)) return;
  const insight = await requestInsight(session);
  if (insight) showHint(session, { ...hint, kind: 'why', insight });
}
