import { movesMade } from '../../../core/game';
import { positionAfter } from '../../../core/moves';
import type { Move } from '../../../core/puzzle';
import { timelineOf } from '../../../core/timeline';
import { usePlay, useSession } from '../../../session/context';
import { drag } from '../../../session/moving';
import type { Session } from '../../../session/session';
import type { LiveBoard } from '../../../ui/lesson/familyLessons';

/** Replaces the game, so it is for a practice board only. */
export function setBoard(session: Session, moves: readonly Move[]): void {
  session.show({
    timeline: timelineOf({ moves, cursor: moves.length, standing: 'borrowed' }),
    message: { kind: 'jumped' },
  });
}

/** The session's game, as a family's picture sees it. */
export function useLiveBoard(): LiveBoard {
  const session = useSession();
  const game = usePlay((state) => state.timeline.game);
  return {
    moves: movesMade(game),
    position: positionAfter(session.state.puzzle, game.moves, game.cursor),
    play: ({ from, to }) => drag(session, from, to),
    show: (moves) => setBoard(session, moves),
  };
}
