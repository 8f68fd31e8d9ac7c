import { useEffect, useReducer } from 'react';

/** Starts to load a part of the game when first called, and then keeps giving the same promise, as `use` requires. */
export type Lazy<Part> = () => Promise<Part>;

export function lazily<Part>(load: () => Promise<{ default: Part }>): Lazy<Part> {
  let loading: Promise<Part> | undefined;
  return () => {
    loading ??= load().then(({ default: value }) => {
      // React's `use` reads these two fields, and so need not suspend for a promise that is already fulfilled.
      Object.assign(loading ?? {}, { status: 'fulfilled', value });
      return value;
    });
    return loading;
  };
}

const settled = new WeakSet<Lazy<unknown>>();

/**
 * Loads the parts side by side, and says whether all have arrived or failed. Waiting in this way is quicker than
 * suspending, because React holds back for 300 ms whatever replaces a Suspense fallback.
 */
export function useLoaded(parts: readonly Lazy<unknown>[]): boolean {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const missing = parts.filter((part) => !settled.has(part));
  useEffect(() => {
    if (missing.length > 0) void loadAll(missing).then(redraw);
  });
  return missing.length === 0;
}

/** Never rejects: a part that failed throws where it is used, inside an error boundary. */
export async function loadAll(parts: readonly Lazy<unknown>[]): Promise<void> {
  await Promise.allSettled(parts.map((part) => part()));
  for (const part of parts) settled.add(part);
}
