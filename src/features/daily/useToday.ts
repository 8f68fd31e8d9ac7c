import { useSyncExternalStore } from 'react';
import { localDate } from '../../levels/daily';

/** One timer set for midnight would be late on a phone that has slept. */
function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

export function useToday(): string {
  return useSyncExternalStore(subscribe, () => localDate(new Date()));
}
