import type { Advice } from '../../core/answer';
import { usePlay } from '../../store/play/state';
import { useSetting } from '../../store/progress';

/** What the coach has to say about the game; null while it is off or has nothing to add. */
export function useCoaching(): Advice | null {
  const isOn = useSetting('coach');
  return usePlay(({ aside, advice }) => (isOn && !aside && advice?.distance !== 0 ? advice : null));
}
