import type { Key } from '../core/graph';

/** A slot holds 1 + a key's number in these bits. The rest are from its hash, which spares most comparisons. */
const NUMBER_BITS = 2 ** 22 - 1;
const FIRST_SLOTS = 1024;

export const ABSENT = -1;

/** A hash set that numbers its keys from 0 as they come, so it serves as a search's queue too. */
export class KeySet {
  size = 0;
  readonly #keyLength: number;
  /** Made at full length: memory that is never written costs nothing, and nothing has to be copied. */
  readonly #keys: Int32Array;
  #slots = new Int32Array(FIRST_SLOTS);

  constructor(keyLength: number, limit: number) {
    this.#keyLength = keyLength;
    this.#keys = new Int32Array(keyLength * limit);
  }

  clear(): void {
    // A long search is often followed by another, and its slots would lie about as garbage meanwhile.
    this.#slots = this.size > this.#slots.length / 8 ? this.#slots.fill(0) : new Int32Array(FIRST_SLOTS);
    this.size = 0;
  }

  /** Copies the key with this number into `key`. */
  read(number: number, key: Key): Key {
    for (let word = 0; word < key.length; word++) key[word] = this.#keys[number * key.length + word];
    return key;
  }

  numberOf(key: Key): number {
    return (this.#slots[this.#slotFor(key, hashOf(key))] & NUMBER_BITS) - 1;
  }

  /** Does nothing if the key is there already. The caller keeps within the limit. */
  add(key: Key): void {
    const hash = hashOf(key);
    const slot = this.#slotFor(key, hash);
    if (this.#slots[slot] !== 0) return;
    for (let word = 0; word < key.length; word++) this.#keys[this.size * key.length + word] = key[word];
    this.#slots[slot] = (hash & ~NUMBER_BITS) | ++this.size;
    if (this.size > this.#slots.length * 0.75) this.#grow();
  }

  /** The slot that holds the key, or the free one where it belongs. */
  #slotFor(key: Key, hash: number): number {
    const slots = this.#slots;
    const last = slots.length - 1;
    for (let slot = hash & last; ; slot = (slot + 1) & last) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      if (((entry ^ hash) & ~NUMBER_BITS) === 0 && this.#isAt((entry & NUMBER_BITS) - 1, key)) return slot;
    }
  }

  #isAt(number: number, key: Key): boolean {
    for (let word = 0; word < key.length; word++) {
      if (this.#keys[number * key.length + word] !== key[word]) return false;
    }
    return true;
  }

  #grow(): void {
    this.#slots = new Int32Array(Math.min(this.#slots.length * 4, NUMBER_BITS + 1));
    const key = new Int32Array(this.#keyLength);
    for (let number = 0; number < this.size; number++) {
      const hash = hashOf(this.read(number, key));
      this.#slots[this.#slotFor(key, hash)] = (hash & ~NUMBER_BITS) | (number + 1);
    }
  }
}

export function hashOf(words: Int32Array): number {
  let hash = 0;
  for (let word = 0; word < words.length; word++) {
    hash = Math.imul(hash ^ words[word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 13);
}
