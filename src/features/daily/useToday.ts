import { useSyncExternalStore } from 'react';
import { localDate } from '../../levels/daily';

/** One timer set for midnight would be late on a phone that has slept. */
function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** A plain value that depends on the time, kept up to date. */
export function useClock<Value>(read: (now: Date) => Value): Value {
  return useSyncExternalStore(subscribe, () => read(new Date()));
}

export function useToday(): string {
  return useClock(localDate);
}
