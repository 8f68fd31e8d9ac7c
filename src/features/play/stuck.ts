import { legalMoves } from '../../core/puzzle';
import { answerOf, positionOf } from '../../session/derived';
import type { Session } from '../../session/session';

const SPARE_MOVES = 6;
const RESTARTS = 2;

/** No move is left, the game has run far past the best, or it is being begun yet again without ever a win. */
export function seemsStuck({ state, save }: Session): boolean {
  const { puzzle, mode, message, timeline } = state;
  const answer = answerOf(state);
  if (mode.kind !== 'game' || answer?.kind !== 'solvable') return false;
  const history = save.get('history', puzzle.id);
  return (
    legalMoves(puzzle, positionOf(state)).length === 0 ||
    timeline.game.cursor >= answer.optimal * 1.5 + SPARE_MOVES ||
    (message.kind === 'restarted' && history !== undefined && !history.firstWin && history.restarts >= RESTARTS)
  );
}
