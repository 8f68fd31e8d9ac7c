import { useMemo } from 'react';
import { movesMade } from '../../../core/game';
import type { Story } from '../../../core/story';
import { storyOf } from '../../../families';
import { usePlay, useSession } from '../../../session/context';
import { isWon } from '../../../session/derived';

/** The story of the game on the board, once it is won. */
export function useWonStory(): Story | null {
  const { puzzle } = useSession().state;
  const game = usePlay((state) => (isWon(state) ? state.timeline.game : null));
  return useMemo(() => game && storyOf(puzzle, movesMade(game)), [puzzle, game]);
}
