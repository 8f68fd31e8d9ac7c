import { startTransition, useEffect, useEffectEvent, useState } from 'react';

/** Follows a value a moment later, so that drawing it does not fall in the same frame as the change. */
export function useLagging<Value>(value: Value, ms: number): Value {
  const [lagging, setLagging] = useState(value);
  const catchUp = useEffectEvent(() => startTransition(() => setLagging(value)));
  const isBehind = lagging !== value;
  // The wait is not begun again by a further change, so a quick run of them is still followed.
  useEffect(() => {
    if (!isBehind) return;
    const timer = setInterval(() => catchUp(), ms);
    return () => clearInterval(timer);
  }, [isBehind, ms]);
  return lagging;
}
