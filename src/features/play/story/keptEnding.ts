// A viewer who follows one of a replay's closing questions comes Back to the others, without watching it all again.
import { useEffect } from 'react';
import { formatMoves, parseMoves } from '../../../core/moves';
import { isOwnGameUnderWay } from '../../../session/derived';
import { showReplay } from '../../../session/replay';
import type { Session } from '../../../session/session';
import type { Replay } from '../../../session/state';
import { recall, remember } from '../../../ui/visit';

type KeptEnding = Pick<Replay, 'source' | 'caption'> & { readonly moves: string };

/** It names the puzzle and the pupil, since the daily's address changes its puzzle and pupils share a tab. */
function nameOf({ state, save }: Session): string {
  return ['ending', state.puzzle.id, save.place.namespace].join(':');
}

/** Keeps the ending that is on show with the visit. It is forgotten when it is closed, but not when its page is left. */
export function useKeepEnding(session: Session, { moves, source, caption }: Replay): void {
  useEffect(() => {
    const { hash } = location;
    const { timeline } = session.state;
    remember(nameOf(session), { moves: formatMoves(moves), source, caption } satisfies KeptEnding);
    return () => {
      // The button "Try it" closes the ending by starting a game, which from a shared link also changes the address.
      if (location.hash === hash || session.state.timeline !== timeline) remember(nameOf(session), null);
    };
  }, [session, moves, source, caption]);
}

/** Null if an unaided game has been begun since, which must not be shown the solution unasked. */
export function keptEnding(session: Session): KeptEnding | null {
  return isOwnGameUnderWay(session.state) ? null : (recall<KeptEnding>(nameOf(session)) ?? null);
}

/** Opens the replay at its end, if this visit was left from there. */
export function useReturnToEnding(session: Session): void {
  useEffect(() => {
    const kept = keptEnding(session);
    if (!kept) return;
    const { moves } = parseMoves(session.state.puzzle, kept.moves);
    showReplay(session, moves, { source: kept.source, caption: kept.caption, step: moves.length });
  }, [session]);
}
