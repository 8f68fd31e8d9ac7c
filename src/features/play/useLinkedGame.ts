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

/**
 * Opens the borrowed game that an address holds. Any borrowed game, a pasted one too, is remembered with the visit,
 * so that it outlasts a reload although it is never saved.
 */
export function useLinkedGame(session: Session, movesText: string): void {
  useLayoutEffect(() => {
    const { puzzle, timeline } = session.state;
    // The daily's address changes its puzzle overnight, within one visit.
    const name = `borrowed:${puzzle.id}`;
    const playedOn = recall<PlayedOn | null>(name);
    if (playedOn || movesText) {
      const { moves, rejected } = parseMoves(puzzle, playedOn?.moves ?? (movesText === NO_MOVES ? '' : movesText));
      const cursor = Math.min(playedOn?.cursor ?? Infinity, moves.length);
      borrow(session, { moves, cursor, filled: playedOn?.filled }, { rejected });
    } else if (timeline.game.standing === 'borrowed') session.resume();

    return session.store.subscribe(({ timeline: { game } }, { timeline: { game: before } }) => {
      if (game === before) return;
      if (game.standing === 'borrowed') remember(name, { ...game, moves: formatMoves(game.moves) });
      // The link's address is left behind as an entry of its own, so Back returns to its game.
      else if (movesText) location.hash = links.play(puzzle.id);
      else if (before.standing === 'borrowed') remember(name, null);
    });
  }, [session, movesText]);
}
