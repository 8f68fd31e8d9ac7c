import type { Advice } from '../../core/answer';
import { useSaved } from '../../save/progress';
import { usePlay, useSession } from '../../session/context';
import { adviceOf } from '../../session/derived';

export function useIsCoached(): boolean {
  const session = useSession();
  return useSaved(() => session.isCoached, session.save);
}

/** What the coach has to say about the game; null while it is off or has nothing to add. */
export function useCoaching(): Advice | null {
  const isCoached = useIsCoached();
  return usePlay((state) =>
    isCoached && state.mode.kind === 'game' && adviceOf(state)?.distance !== 0 ? adviceOf(state) : null,
  );
}
