import { useEffect } from 'react';

/** A browser lets go of the lock whenever the tab is hidden, and WebKit grants it only after a tap or a key. */
const CHANCES = ['visibilitychange', 'pointerup', 'keyup'];

/** Keeps the screen awake. Browsers offer this only on HTTPS or localhost, and may refuse it to save the battery. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | null> | undefined;
    function hold(): void {
      if (document.hidden) return;
      release(held);
      held = navigator.wakeLock?.request('screen').catch(() => null);
    }
    hold();
    for (const chance of CHANCES) document.addEventListener(chance, hold);
    return () => {
      for (const chance of CHANCES) document.removeEventListener(chance, hold);
      release(held);
    };
  }, []);
}

function release(held: Promise<WakeLockSentinel | null> | undefined): void {
  void held?.then((lock) => lock?.release());
}
