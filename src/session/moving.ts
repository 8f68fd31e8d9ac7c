import { type Choice, chooseMove, chooseSpot } from '../core/choice';
import type { Move, Spot } from '../core/puzzle';
import { play } from '../core/timeline';
import { hintedMove, positionOf } from './derived';
import { planAfter } from './plan';
import { tryMove } from './quiz';
import type { Session } from './session';
import { stepping } from './stepping';

export function choose(session: Session, spot: Spot): void {
  const { puzzle, selected } = session.state;
  act(session, chooseSpot(puzzle, positionOf(session.state), selected, spot));
}

export function drag(session: Session, from: Spot, to: Spot): void {
  act(session, chooseMove(session.state.puzzle, positionOf(session.state), from, to));
}

export function putDown(session: Session): void {
  if (session.state.selected !== null) select(session, null);
}

function act(session: Session, choice: Choice): void {
  const { puzzle, mode } = session.state;
  const isAsked = mode.kind === 'quiz' && !mode.found;
  if (mode.kind !== 'game' && !isAsked) session.tell({ kind: 'onlyWatching' });
  else if (puzzle.isGoal(positionOf(session.state))) session.tell({ kind: 'alreadyWon' });
  else if (choice.kind === 'select') select(session, choice.spot);
  else if (choice.kind === 'refuse')
    session.store.setState({ selected: null, message: { kind: 'refused', refusal: choice } });
  else if (isAsked) void tryMove(session, choice.move);
  else makeMove(session, choice.move);
}

function select(session: Session, spot: Spot | null): void {
  session.store.setState({ selected: spot });
  if (spot === null) session.tell({ kind: 'putDown' });
  else session.tell(hintedMove(session.state)?.from === spot ? { kind: 'hint' } : { kind: 'selected', spot });
}

function makeMove(session: Session, move: Move): void {
  const timeline = play(session.state.timeline, move);
  const { moves, cursor } = timeline.game;
  const { message } = stepping(session.state.puzzle, moves, cursor - 1, cursor);
  session.commit(timeline, {
    message,
    plan: planAfter(session.state, move),
    lastStep: { move, backward: false, byHand: true },
  });
}
