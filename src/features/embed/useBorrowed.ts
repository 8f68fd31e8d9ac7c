import { useLayoutEffect } from 'react';
import { NO_MOVES } from '../../address/links';
import { parseMoves } from '../../core/moves';
import { borrow } from '../../session/games';
import type { Session } from '../../session/session';

/** Puts an address's moves on the board, if it has any, and leaves the address alone. */
export function useBorrowed(session: Session, movesText: string): void {
  useLayoutEffect(() => {
    if (movesText === '') return;
    const { moves, rejected } = parseMoves(session.state.puzzle, movesText === NO_MOVES ? '' : movesText);
    borrow(session, { moves, cursor: moves.length }, { rejected });
    if (rejected === null) session.tell({ kind: 'jumped' });
  }, [session, movesText]);
}
