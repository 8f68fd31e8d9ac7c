import type { Position } from './puzzle';

/** A position packed into a few whole numbers. Positions that are alike by a symmetry of the puzzle share one. */
export type Key = Int32Array;

/** The key is only lent. False says that no more are wanted, though a few may still come. */
export type Visit = (neighbour: Key) => boolean;

/** Visits what lies one move from a key. It may leave out positions that cannot be part of a won game. */
export type Step = (key: Key, visit: Visit) => void;

/** A puzzle as a search from one position sees it. Unlike a `StateSpace`, it may be of any size. */
export interface Graph {
  readonly keyLength: number;
  /** At most this many positions share a key. */
  readonly symmetries: number;
  /** How many keys a search may gather from one end: 2 million at least, and more where they come cheap. */
  readonly limit: number;
  /** The key is only lent. */
  keyOf(position: Position): Key;
  readonly forward: Step;
  /** The one goal, with the way back from it; or, where many positions win, a test for them. */
  readonly goal: { readonly key: Key; readonly backward: Step } | ((key: Key) => boolean);
}

/** Where in a key each number of a position lies. None straddles two words. */
export class Packing {
  readonly keyLength: number;
  readonly #words: Int32Array;
  readonly #shifts: Int32Array;
  readonly #masks: Int32Array;

  /** Takes the largest value of each number. */
  constructor(largest: readonly number[]) {
    this.#words = new Int32Array(largest.length);
    this.#shifts = new Int32Array(largest.length);
    this.#masks = new Int32Array(largest.length);
    let [word, used] = [0, 0];
    for (const [place, value] of largest.entries()) {
      const bits = 32 - Math.clz32(value);
      if (used + bits > 32) [word, used] = [word + 1, 0];
      this.#words[place] = word;
      this.#shifts[place] = used;
      this.#masks[place] = 2 ** bits - 1;
      used += bits;
    }
    this.keyLength = word + 1;
  }

  pack(values: Int32Array, key: Key): Key {
    for (let word = 0; word < key.length; word++) key[word] = 0;
    for (let place = 0; place < this.#words.length; place++) this.toggle(key, place, values[place]);
    return key;
  }

  unpack(key: Key, values: Int32Array): void {
    for (let place = 0; place < this.#words.length; place++) {
      values[place] = (key[this.#words[place]] >>> this.#shifts[place]) & this.#masks[place];
    }
  }

  /** Puts a value into a place that holds 0, or takes it out of one that holds it. */
  toggle(key: Key, place: number, value: number): void {
    key[this.#words[place]] ^= value << this.#shifts[place];
  }
}
