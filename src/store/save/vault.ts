import { type Address, addressOf, checkEntry, keyOf, SAVE_VERSION } from './format';

const PREFIX = 'pour-and-leap:';
const VERSION_KEY = `${PREFIX}version`;

export const TROUBLES = ['cannotSave', 'newerSave', 'damaged'] as const;

export type Trouble = (typeof TROUBLES)[number];

/** The save as it lies in localStorage. It never throws: trouble is reported, and the game goes on. */
export class Vault {
  readonly #report: (trouble: Trouble) => void;
  /** The text last read or written under each key, which tells another tab's writes from our own. */
  readonly #seen = new Map<string, string | null>();

  constructor(report: (trouble: Trouble) => void) {
    this.#report = report;
  }

  addresses(): Address[] {
    const keys = this.#guarded(() =>
      Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index)),
    );
    return (keys ?? []).flatMap((key) => addressInStorage(key) ?? []);
  }

  /** The stored value, if it has changed since this tab last looked. An entry that is gone has the value undefined. */
  readChanged(address: Address): { value: unknown } | null {
    return this.#guarded(() => this.#readChanged(address));
  }

  /** Undefined removes the entry. */
  write(address: Address, value: unknown): void {
    this.#guarded(() => {
      // Damaged bytes that could not be set aside before must not be overwritten now.
      this.#readChanged(address);
      const key = PREFIX + keyOf(address);
      const text = value === undefined ? null : JSON.stringify(value);
      localStorage.setItem(VERSION_KEY, String(SAVE_VERSION));
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      this.#seen.set(key, text);
    });
  }

  #readChanged(address: Address): { value: unknown } | null {
    const key = PREFIX + keyOf(address);
    const text = localStorage.getItem(key);
    if (text === (this.#seen.get(key) ?? null)) return null;
    const value = text === null ? undefined : checkEntry(address, parseJson(text));
    if (text !== null && value === undefined) {
      this.#setAside(key, text);
      this.#seen.delete(key);
      return null;
    }
    this.#seen.set(key, text);
    return { value };
  }

  #setAside(key: string, text: string): void {
    const keptAs = (copy: number): string => `${PREFIX}damaged:${copy}:${key.slice(PREFIX.length)}`;
    let copy = 1;
    while (localStorage.getItem(keptAs(copy)) !== null) copy++;
    localStorage.setItem(keptAs(copy), text);
    localStorage.removeItem(key);
    this.#report('damaged');
  }

  /** The version is checked every time, because a newer release may be open in another tab. */
  #guarded<Value>(work: () => Value): Value | null {
    try {
      const version = localStorage.getItem(VERSION_KEY);
      if (Number(version) > SAVE_VERSION) {
        this.#report('newerSave');
        return null;
      }
      if (version !== null && Number(version) !== SAVE_VERSION) this.#setAside(VERSION_KEY, version);
      return work();
    } catch {
      this.#report('cannotSave');
      return null;
    }
  }
}

export function addressInStorage(key: string | null): Address | null {
  return key?.startsWith(PREFIX) ? addressOf(key.slice(PREFIX.length)) : null;
}

/** Undefined for text that is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
