import { useEffect } from 'react';

/** Keeps the screen awake. Browsers offer this only on HTTPS or localhost, and may refuse it to save the battery. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of the lock whenever the tab is hidden, so it is asked for again on each return.
    function hold(): void {
      if (!document.hidden) held = navigator.wakeLock?.request('screen').catch(() => null);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
