import { useLayoutEffect } from 'react';
import { parseMoves } from '../../core/moves';
import { borrow } from '../../store/session/games';
import type { Session } from '../../store/session/session';
import { NO_MOVES } from '../links';

/** Puts an address's moves on the board, if it has any, and leaves the address alone. */
export function useBorrowed(session: Session, movesText: string): void {
  useLayoutEffect(() => {
    if (movesText === '') return;
    const { moves, rejected } = parseMoves(session.state.puzzle, movesText === NO_MOVES ? '' : movesText);
    borrow(session, { moves, cursor: moves.length }, { rejected });
    if (rejected === null) session.tell({ kind: 'jumped' });
  }, [session, movesText]);
}
