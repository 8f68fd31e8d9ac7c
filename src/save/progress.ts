import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import { isErased } from './erase';
import type { Settings } from './format';
import { Save } from './save';
import { keysIn, MemoryStorage } from './storage';
import type { Trouble } from './storedEntries';

const RETRY_MS = 3000;

export type Notice = Trouble | 'cannotLoad' | 'update';

/** True while a notice is shown, and false once it has been dismissed. */
export const useNotices = create<Partial<Record<Notice, boolean>>>(() => ({}));

/** Each kind of trouble is told once. Entries are read while React draws, when no store may change. */
function report(trouble: Trouble): void {
  queueMicrotask(() => useNotices.getState()[trouble] ?? useNotices.setState({ [trouble]: true }));
}

/** Takes the place of localStorage between an erasure and the reload that follows it. */
let standIn: MemoryStorage | undefined;

/** The player's own save, in this browser's storage. It follows other tabs, and keeps trying when storage is full. */
export const progress = new Save({ storage: () => standIn ?? localStorage, report });
addEventListener('storage', () => progress.announce());
addEventListener('pagehide', () => progress.retry());
setInterval(() => {
  const waiting = progress.unwrittenWork().length;
  progress.retry();
  if (progress.unwrittenWork().length < waiting) progress.announce();
}, RETRY_MS);

export function hasUnwrittenWork(): boolean {
  return progress.unwrittenWork().length > 0;
}

/** Drops what this tab holds of erased progress, so that no open board or waiting write can bring it back. */
export function forgetErased(withPupils: boolean): void {
  progress.discard((key) => isErased(key, withPupils));
  // Pupils' work may have been waiting for just the room that the erasure has made.
  if (progress.retry()) standIn = new MemoryStorage();
  try {
    for (const key of keysIn(sessionStorage)) sessionStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** `select` gives a plain value, or an entry or a list of names just as the save returns it. */
export function useSaved<Value>(select: (save: Save) => Value, save: Save = progress): Value {
  return useSyncExternalStore(save.subscribe, () => select(save));
}

/** The player's save, for a component that is drawn again after any change to it: that renews every list of names. */
export function useProgress(): Save {
  useSaved((save) => save.names('own'));
  return progress;
}

const DEFAULTS: Omit<Settings, 'language' | 'coach' | 'helpExplained'> = {
  theme: 'system',
  motion: 'normal',
  sound: false,
  shortcuts: true,
  sketch: false,
  safekeeping: false,
  soundOffered: false,
};

export function useSetting<Name extends keyof typeof DEFAULTS>(name: Name): Settings[Name] {
  return useSaved((save) => save.get('setting', name) ?? (DEFAULTS[name] as Settings[Name]));
}
