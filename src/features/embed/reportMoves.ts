import { movesMade } from '../../core/game';
import { formatMove } from '../../core/moves';
import { isWon } from '../../session/derived';
import type { Session } from '../../session/session';
import type { SessionState } from '../../session/state';

function movesOf({ timeline }: SessionState): string[] {
  return movesMade(timeline.game).map(formatMove);
}

/** Tells the page around the frame whenever the moves on the board change. Returns the function that stops it. */
export function reportMoves(session: Session): () => void {
  return session.store.subscribe((state, before) => {
    if (state.timeline === before.timeline) return;
    const moves = movesOf(state);
    if (moves.join() === movesOf(before).join()) return;
    // Any site may frame a board, and its moves are no secret.
    const post = (event: string): void =>
      parent.postMessage({ app: 'pour-and-leap', event, id: state.puzzle.id, moves }, '*');
    post('move');
    if (isWon(state)) post('solved');
  });
}
