import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** What follows the `#`. */
export function useAddress(): string {
  return useSyncExternalStore(subscribe, () => location.hash.slice(1));
}
