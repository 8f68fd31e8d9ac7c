import { type Address, addressOf, checkEntry, keyOf, SAVE_VERSION } from './format';
import { APP_PREFIX, keysIn, parseJson, type TextStorage } from './storage';

export const VERSION_KEY = `${APP_PREFIX}version`;

export type Trouble = 'cannotSave' | 'newerSave' | 'damaged';

export interface Place {
  /** A function, since a browser that blocks storage throws at the very mention of it. */
  readonly storage: () => TextStorage;
  /** Keeps one save apart from the others in the same storage. The player's own has none. */
  readonly namespace?: string;
  readonly report?: (trouble: Trouble) => void;
}

/** Entries as they lie in storage, each checked when it is first read. It never throws: trouble is reported. */
export class StoredEntries {
  readonly #place: Place;
  readonly #prefix: string;
  /** An entry keeps its identity for as long as its text stays the same. */
  readonly #seen = new Map<string, { readonly text: string; readonly value: unknown }>();

  constructor(place: Place) {
    this.#place = place;
    this.#prefix =
      place.namespace === undefined ? APP_PREFIX : `${APP_PREFIX}in:${encodeURIComponent(place.namespace)}:`;
  }

  addresses(): Address[] {
    const keys = this.#guarded(keysIn) ?? [];
    return keys.flatMap((key) => (key.startsWith(this.#prefix) && addressOf(key.slice(this.#prefix.length))) || []);
  }

  read(address: Address): unknown {
    return this.#guarded((storage) => this.#read(storage, address));
  }

  /** Unchecked, and so much quicker than `read`. */
  peek(address: Address): unknown {
    return this.#guarded((storage) => parseJson(storage.getItem(this.#prefix + keyOf(address)) ?? ''));
  }

  /** Undefined removes the entry. Says whether it was written. */
  write(address: Address, value: unknown): boolean {
    const isWritten = this.#guarded((storage) => {
      // Damaged text that could not be set aside before must not be overwritten now.
      this.#read(storage, address);
      const key = this.#prefix + keyOf(address);
      if (storage.getItem(VERSION_KEY) !== String(SAVE_VERSION)) storage.setItem(VERSION_KEY, String(SAVE_VERSION));
      if (value === undefined) {
        storage.removeItem(key);
        return true;
      }
      const text = JSON.stringify(value);
      storage.setItem(key, text);
      this.#seen.set(key, { text, value });
      return true;
    });
    return isWritten ?? false;
  }

  #read(storage: TextStorage, address: Address): unknown {
    const key = this.#prefix + keyOf(address);
    const text = storage.getItem(key);
    if (text === null) return undefined;
    const seen = this.#seen.get(key);
    if (seen?.text === text) return seen.value;
    const value = checkEntry(address, parseJson(text));
    if (value === undefined) this.#setAside(storage, key, text);
    else this.#seen.set(key, { text, value });
    return value;
  }

  #setAside(storage: TextStorage, key: string, text: string): void {
    const keptAs = (copy: number): string => `${APP_PREFIX}damaged:${copy}:${key.slice(APP_PREFIX.length)}`;
    let copy = 1;
    while (storage.getItem(keptAs(copy)) !== null) copy++;
    storage.setItem(keptAs(copy), text);
    storage.removeItem(key);
    this.#place.report?.('damaged');
  }

  /** The version is checked every time, because a newer release may be open in another tab. */
  #guarded<Value>(work: (storage: TextStorage) => Value): Value | undefined {
    try {
      const storage = this.#place.storage();
      const version = storage.getItem(VERSION_KEY);
      if (version !== null && !/^[1-9]\d*$/.test(version)) this.#setAside(storage, VERSION_KEY, version);
      else if (Number(version) > SAVE_VERSION) return void this.#place.report?.('newerSave');
      return work(storage);
    } catch {
      return void this.#place.report?.('cannotSave');
    }
  }
}
