import { startTransition, useEffect, useEffectEvent, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { useSession } from './context';
import type { SessionState } from './state';

/**
 * Like `usePlay`, for what is heavy to draw and can wait. It follows a change after `ms`, in a transition, so that
 * it takes no part in the task that changes the board.
 */
export function usePlayLater<Part>(select: (state: SessionState) => Part, ms = 0): Part {
  const { store } = useSession();
  const [part, setPart] = useState(() => select(store.getState()));
  const catchUp = useEffectEvent(() => {
    const next = select(store.getState());
    startTransition(() => setPart((old) => (shallow(old, next) ? old : next)));
  });

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    // The wait is not begun again by a further change, so a quick run of them is still followed.
    const follow = (): void => {
      timer ??= setTimeout(() => {
        timer = undefined;
        catchUp();
      }, ms);
    };
    // The session may have changed since the first render.
    follow();
    const unsubscribe = store.subscribe(follow);
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store, ms]);
  return part;
}
