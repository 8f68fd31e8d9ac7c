import type { Advice } from '../core/answer';
import { movesMade } from '../core/game';
import type { Move } from '../core/puzzle';
import { positionOf } from './derived';
import { planForHint } from './plan';
import type { Help } from './policy';
import type { Session } from './session';
import { type Hint, PLAYING, type Plan } from './state';
import { goToStep } from './stepping';

/** The advice for the position on the board, for a player who may be ahead of the solver. */
export function requestAdvice(session: Session): Promise<Advice | 'beyond' | null> {
  const { state } = session;
  return session.solving.request((solver) => solver.advice(state.puzzle.id, positionOf(state)));
}

function showHint(session: Session, hint: Hint, plan: Plan | null = session.state.plan): void {
  session.store.setState({ hint, plan, selected: null, message: { kind: 'hint' } });
}

function showNextMove(session: Session, ahead: readonly Move[]): void {
  const plan = planForHint(session.state, ahead);
  showHint(session, { kind: 'move', move: plan.moves[plan.asked] }, plan);
}

/** Shows a best move and its aim, or the way back from a dead end. With advice at hand it does so at once. */
export async function askHint(session: Session): Promise<void> {
  const { puzzle, mode, hint } = session.state;
  if (mode.kind !== 'game' || !session.offers('hint')) return;
  if (puzzle.isGoal(positionOf(session.state))) return session.tell({ kind: 'alreadyWon' });
  if (hint) return showHint(session, hint);
  const advice = session.state.advice ?? (await requestAdvice(session));
  if (!advice) return;
  if (advice === 'beyond') return offerWayBack(session, 'beyond', 'hint');
  if (!advice.ahead) return offerWayBack(session, 'deadEnd', 'hint');
  session.takeHelp('hint');
  showNextMove(session, advice.ahead);
}

/** Says why the solver knows no way on from the player's position, and where it last knew one. */
export async function offerWayBack(session: Session, kind: 'deadEnd' | 'beyond', asked: Help): Promise<void> {
  const { puzzle, timeline } = session.state;
  const lastWinnable = await session.solving.request((solver) =>
    solver.lastWinnable(puzzle.id, movesMade(timeline.game)),
  );
  if (lastWinnable === null) return;
  // To learn of a dead end is help. To learn that the solver cannot advise is not.
  if (kind === 'deadEnd') session.takeHelp(asked);
  session.show({ mode: PLAYING });
  showHint(session, { kind, lastWinnable });
}

/** Takes the way back that is on offer. From a dead end, the same help goes on to show what to play instead. */
export async function takeWayBack(session: Session): Promise<void> {
  const { hint } = session.state;
  if (!hint || hint.kind === 'move') return;
  goToStep(session, hint.lastWinnable);
  if (hint.kind !== 'deadEnd' || !session.offers('hint')) return;
  const advice = await requestAdvice(session);
  if (advice && advice !== 'beyond' && advice.ahead) showNextMove(session, advice.ahead);
}
