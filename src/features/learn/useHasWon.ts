import { useSaved } from '../../save/progress';
import { useSession } from '../../session/context';

/** Whether the player has won the lesson's puzzle in a game, outside the lesson. */
export function useHasWon(): boolean {
  const { id } = useSession().state.puzzle;
  return useSaved((save) => save.get('best', id) !== undefined);
}
