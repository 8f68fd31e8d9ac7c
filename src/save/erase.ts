import { SAVE_VERSION } from './format';
import { APP_PREFIX, keysIn, type TextStorage } from './storage';
import { VERSION_KEY } from './storedEntries';

/** The version stays, so that a tab which still runs an older release cannot write its game back. */
const ALWAYS_KEPT = /^(version$|setting:)/;
const PUPILS_WORK = /^(damaged:\d+:)?(in|handIn|joined):/;

/** Whether erasing takes the entry with this key, which is without the game's prefix. */
export function isErased(key: string, withPupils: boolean): boolean {
  return !ALWAYS_KEPT.test(key) && (withPupils || !PUPILS_WORK.test(key));
}

/** Removes a save, with the damaged entries that were set aside from it. Throws where storage is blocked. */
export function eraseSave(storage: TextStorage, withPupils: boolean): void {
  for (const key of keysIn(storage)) {
    if (isErased(key.slice(APP_PREFIX.length), withPupils)) storage.removeItem(key);
  }
  if (!(Number(storage.getItem(VERSION_KEY)) > SAVE_VERSION)) storage.setItem(VERSION_KEY, String(SAVE_VERSION));
}
