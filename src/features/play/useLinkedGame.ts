import { useLayoutEffect } from 'react';
import { links, NO_MOVES } from '../../address/links';
import { formatMoves, parseMoves } from '../../core/moves';
import { borrow } from '../../session/games';
import type { Session } from '../../session/session';
import { recall, remember } from '../../ui/visit';

interface PlayedOn {
  readonly moves: string;
  readonly cursor: number;
  readonly filled?: readonly number[];
}

/** Keeps the board and the address agreed on whether the game is a borrowed one. */
export function useLinkedGame(session: Session, movesText: string): void {
  useLayoutEffect(() => {
    const { puzzle, timeline } = session.state;
    if (movesText === '') {
      if (timeline.game.standing === 'borrowed') session.resume();
      return;
    }

    const playedOn = recall<PlayedOn>('borrowed');
    const { moves, rejected } = parseMoves(puzzle, playedOn?.moves ?? (movesText === NO_MOVES ? '' : movesText));
    borrow(
      session,
      { moves, cursor: Math.min(playedOn?.cursor ?? Infinity, moves.length), filled: playedOn?.filled },
      { rejected },
    );

    return session.store.subscribe(({ timeline: { game } }, before) => {
      if (game === before.timeline.game) return;
      if (game.standing === 'borrowed') remember('borrowed', { ...game, moves: formatMoves(game.moves) });
      // Back then returns to the borrowed game.
      else location.hash = links.play(puzzle.id);
    });
  }, [session, movesText]);
}
