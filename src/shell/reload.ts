// Work that storage has refused lives only in the page, so nothing reloads the page over it without asking.
import { create } from 'zustand';
import { hasUnwrittenWork, progress } from '../save/progress';

/** A reload that waits for the player's answer. */
export const useWaitingReload = create<{ proceed: (() => void) | null }>(() => ({ proceed: null }));

function wouldLoseWork(): boolean {
  progress.retry();
  return hasUnwrittenWork();
}

function askBeforeLeaving(event: Event): void {
  if (wouldLoseWork()) event.preventDefault();
}

/** Has the browser ask before its own Reload, or before the tab closes. Safari on an iPhone or iPad never does. */
export function guardUnwrittenWork(): void {
  addEventListener('beforeunload', askBeforeLeaving);
}

/** For the game's own reloads, which ask in every browser. */
export function reloadSafely(reload: () => unknown = () => location.reload()): void {
  function proceed(): void {
    removeEventListener('beforeunload', askBeforeLeaving);
    reload();
  }
  if (wouldLoseWork()) useWaitingReload.setState({ proceed });
  else reload();
}
