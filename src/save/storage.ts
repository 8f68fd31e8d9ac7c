import { range } from '../core/numbers';

/** Every key of the game's begins with this, in localStorage and in sessionStorage. */
export const APP_PREFIX = 'pour-and-leap:';

/** The part of the browser's Storage that a save needs. Any of it may throw. */
export type TextStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** The game's own keys. Other sites on the same origin may have theirs beside them. */
export function keysIn(storage: TextStorage): string[] {
  return range(storage.length)
    .map((index) => storage.key(index) ?? '')
    .filter((key) => key.startsWith(APP_PREFIX));
}

/** For games that last as long as their board, and for trying an import out. */
export class MemoryStorage implements TextStorage {
  constructor(readonly items = new Map<string, string>()) {}

  get length(): number {
    return this.items.size;
  }

  key(index: number): string | null {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, text: string): void {
    this.items.set(key, text);
  }

  removeItem(key: string): void {
    this.items.delete(key);
  }
}

/** Undefined for text that is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
