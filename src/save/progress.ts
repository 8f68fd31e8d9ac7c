import { useSyncExternalStore } from 'react';
import { create } from 'zustand';
import type { Settings } from './format';
import { Save } from './save';
import type { Trouble } from './storedEntries';

const RETRY_MS = 3000;

/** Each kind of trouble is shown once, until dismissed. */
export const useTroubles = create<Partial<Record<Trouble | 'cannotLoad', 'shown' | 'dismissed'>>>(() => ({}));

/** Entries are read while React draws, when no store may change. */
function report(trouble: Trouble): void {
  queueMicrotask(() => useTroubles.getState()[trouble] || useTroubles.setState({ [trouble]: 'shown' }));
}

/** The player's own save, in this browser's storage. It follows other tabs, and keeps trying when storage is full. */
export const progress = new Save({ storage: () => localStorage, report });
addEventListener('storage', () => progress.announce());
addEventListener('pagehide', () => progress.retry());
setInterval(() => progress.retry(), RETRY_MS);

/** `select` gives a plain value, or an entry or a list of names just as the save returns it. */
export function useSaved<Value>(select: (save: Save) => Value, save: Save = progress): Value {
  return useSyncExternalStore(save.subscribe, () => select(save));
}

const DEFAULTS: Omit<Settings, 'language'> = {
  theme: 'system',
  motion: 'normal',
  sound: false,
  coach: false,
  shortcuts: true,
  sketch: false,
  safekeeping: false,
  helpExplained: false,
  soundOffered: false,
};

export function useSetting<Name extends keyof typeof DEFAULTS>(name: Name): Settings[Name] {
  return useSaved((save) => save.get('setting', name) ?? (DEFAULTS[name] as Settings[Name]));
}
