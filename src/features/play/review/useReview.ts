import { usePlay } from '../../../session/context';
import type { Review } from '../../../session/state';

/** The review on show, or behind the quiz. Null for the moment in which its controls outlast it. */
export function useReview(): Review | null {
  return usePlay(({ mode }) => (mode.kind === 'quiz' ? mode.review : mode.kind === 'review' ? mode : null));
}
