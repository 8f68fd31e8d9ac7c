import { cancelFrame, frame } from 'framer-motion';
import { useEffect, useMemo, useReducer, useRef } from 'react';

/**
 * The milliseconds since `cue` last changed, with a render on each frame until `lasts` have passed.
 * After that, and before any change, it is Infinity.
 */
export function useClock(cue: unknown, lasts: number): number {
  const [, render] = useReducer((frames: number) => frames + 1, 0);
  const isMounted = useRef(false);
  const run = useMemo(() => ({ cue, began: isMounted.current ? performance.now() : -Infinity }), [cue]);

  useEffect(() => {
    isMounted.current = true;
    const tick = (): void => {
      if (performance.now() - run.began >= lasts) cancelFrame(tick);
      render();
    };
    if (lasts > 0) frame.update(tick, true);
    return () => cancelFrame(tick);
  }, [run, lasts]);

  const elapsed = performance.now() - run.began;
  return elapsed >= lasts ? Infinity : elapsed;
}
