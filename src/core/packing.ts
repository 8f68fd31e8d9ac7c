import type { Key } from './graph';

/** Where in a key each number of a position lies. None straddles two words. */
export class Packing {
  readonly keyLength: number;
  readonly #words: Int32Array;
  readonly #shifts: Int32Array;
  readonly #masks: Int32Array;
  readonly #placeOfBit: Uint8Array;

  /** Takes the largest value of each place. */
  constructor(largest: readonly number[]) {
    this.#words = new Int32Array(largest.length);
    this.#shifts = new Int32Array(largest.length);
    this.#masks = new Int32Array(largest.length);
    this.#placeOfBit = new Uint8Array(largest.length * 32);
    let [word, used] = [0, 0];
    for (const [place, value] of largest.entries()) {
      const bits = 32 - Math.clz32(value);
      if (used + bits > 32) [word, used] = [word + 1, 0];
      this.#words[place] = word;
      this.#shifts[place] = used;
      this.#masks[place] = 2 ** bits - 1;
      this.#placeOfBit.fill(place, word * 32 + used, word * 32 + used + bits);
      used += bits;
    }
    this.keyLength = word + 1;
  }

  valueAt(key: Key, place: number): number {
    return (key[this.#words[place]] >>> this.#shifts[place]) & this.#masks[place];
  }

  /** The place that the highest of these bits of a word belongs to. */
  placeOf(word: number, bits: number): number {
    return this.#placeOfBit[word * 32 + 31 - Math.clz32(bits)];
  }

  /** Flips these bits of a place's value. */
  flip(key: Key, place: number, bits: number): void {
    key[this.#words[place]] ^= bits << this.#shifts[place];
  }

  pack(values: Int32Array, key: Key): Key {
    const words = this.#words;
    let place = 0;
    for (let word = 0; word < key.length; word++) {
      let bits = 0;
      for (; place < words.length && words[place] === word; place++) bits |= values[place] << this.#shifts[place];
      key[word] = bits;
    }
    return key;
  }

  unpack(key: Key, values: Int32Array): void {
    for (let place = 0; place < this.#words.length; place++) values[place] = this.valueAt(key, place);
  }
}
