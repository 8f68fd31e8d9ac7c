import { usePlay, useSession } from '../../session/context';
import { answerOf, isWon } from '../../session/derived';
import { useWords } from '../../ui/preferences';
import { PLAY_WORDS } from './words';

/** What help would cost now, for a control to say beforehand. Undefined where the game has no stars to lose. */
export function usePrice(): string | undefined {
  const { helpCost } = useWords(PLAY_WORDS);
  const { policy } = useSession();
  const hasStarsToLose = usePlay(
    (state) =>
      state.timeline.game.standing === 'own' && !isWon(state) && (answerOf(state)?.kind ?? 'solvable') === 'solvable',
  );
  return hasStarsToLose && policy.showsBest && policy.help.length > 0 ? helpCost : undefined;
}
