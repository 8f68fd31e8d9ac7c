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

/** A save in this browser's storage, for the life of the page. It follows other tabs, and keeps trying when full. */
export function saveInBrowser(namespace?: string): Save {
  const save = new Save({ storage: () => localStorage, namespace, report });
  addEventListener('storage', () => save.announce());
  addEventListener('pagehide', () => save.retry());
  setInterval(() => save.retry(), RETRY_MS);
  return save;
}

/** The player's own save. */
export const progress: Save = saveInBrowser();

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
