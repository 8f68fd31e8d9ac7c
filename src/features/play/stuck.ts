import { answerOf, positionOf } from '../../session/derived';
import type { Session } from '../../session/session';
import type { SessionState } from '../../session/state';

const SPARE_MOVES = 6;
const RESTARTS = 2;

/** A dead end that anyone can see: no move is left, or some pieces block each other for good. */
export function isJammed(state: SessionState): boolean {
  const { puzzle, mode, timeline } = state;
  const position = positionOf(state);
  if (mode.kind !== 'game' || timeline.game.cursor === 0 || puzzle.isGoal(position)) return false;
  return puzzle.moves(position).length === 0 || puzzle.jammed(position).length > 0;
}

/** The board is jammed, the game has run far past the best, or it is being begun yet again without ever a win. */
export function seemsStuck({ state, save }: Session): boolean {
  const { puzzle, mode, message, timeline } = state;
  const answer = answerOf(state);
  if (mode.kind !== 'game' || answer?.kind !== 'solvable') return false;
  const history = save.get('history', puzzle.id);
  return (
    isJammed(state) ||
    timeline.game.cursor >= answer.optimal * 1.5 + SPARE_MOVES ||
    (message.kind === 'restarted' && history !== undefined && !history.firstWin && history.restarts >= RESTARTS)
  );
}
