import type { Key } from '../core/graph';

/** A slot holds 1 + a key's number in these bits. The rest are from its hash, which spares most comparisons. */
const NUMBER_BITS = 2 ** 22 - 1;
const FIRST_SLOTS = 1024;
const BATCH = 128;

export const ABSENT = -1;

/** A hash set that numbers its keys from 0 as they come, so it serves as a search's queue too. */
export class KeySet {
  size = 0;
  /** Keys past this many are dropped. */
  most: number;
  /** Nothing reads this. It keeps the compiler from dropping the reads in `#prefetch`. */
  touched = 0;
  readonly #keyLength: number;
  /** Allocated at its largest size at once: pages that are never written take no memory, and growing needs no copy. */
  readonly #keys: Int32Array;
  #slots = new Int32Array(FIRST_SLOTS);
  /** Keys that have been offered but not yet added, and their hashes. */
  readonly #batch: Int32Array;
  readonly #hashes = new Int32Array(BATCH);
  #offered = 0;

  constructor(keyLength: number, limit: number) {
    this.most = limit;
    this.#keyLength = keyLength;
    this.#keys = new Int32Array(keyLength * limit);
    this.#batch = new Int32Array(keyLength * BATCH);
  }

  clear(): void {
    // The slots are reused for the next search, which would otherwise hold two large tables until one was collected.
    this.#slots = this.size > this.#slots.length / 8 ? this.#slots.fill(0) : new Int32Array(FIRST_SLOTS);
    this.size = 0;
  }

  /** Copies the key with this number into `key`. */
  read(number: number, key: Key): Key {
    for (let word = 0; word < key.length; word++) key[word] = this.#keys[number * key.length + word];
    return key;
  }

  numberOf(key: Key): number {
    return (this.#slots[this.#slotFor(key, 0, hashOf(key))] & NUMBER_BITS) - 1;
  }

  /** Does nothing if the key is there already. */
  add(key: Key): void {
    this.#add(key, 0, hashOf(key));
  }

  /**
   * Queues a key to be added at the next `flush`, since adding in batches is far quicker. False once the set is full.
   */
  readonly offer = (key: Key): boolean => {
    for (let word = 0; word < key.length; word++) this.#batch[this.#offered * key.length + word] = key[word];
    this.#hashes[this.#offered] = hashOf(key);
    if (++this.#offered === BATCH) this.flush();
    return this.size < this.most;
  };

  flush(): void {
    this.#prefetch();
    for (let at = 0; at < this.#offered; at++) this.#add(this.#batch, at * this.#keyLength, this.#hashes[at]);
    this.#offered = 0;
  }

  /** Touches the slots of a whole batch first, so that the processor fetches them from memory in parallel. */
  #prefetch(): void {
    const slots = this.#slots;
    let touched = 0;
    for (let at = 0; at < this.#offered; at++) {
      const hash = this.#hashes[at];
      const entry = slots[hash & (slots.length - 1)];
      touched ^= this.#keys[Math.max(0, (entry & NUMBER_BITS) - 1) * this.#keyLength];
    }
    this.touched = touched & 1;
  }

  #add(words: Int32Array, first: number, hash: number): void {
    const slot = this.#slotFor(words, first, hash);
    if (this.#slots[slot] !== 0 || this.size >= this.most) return;
    const length = this.#keyLength;
    for (let word = 0; word < length; word++) this.#keys[this.size * length + word] = words[first + word];
    this.#slots[slot] = (hash & ~NUMBER_BITS) | ++this.size;
    if (this.size > this.#slots.length * 0.75) this.#grow();
  }

  /** The slot that holds the key that begins at `first`, or the free one where it belongs. */
  #slotFor(words: Int32Array, first: number, hash: number): number {
    const slots = this.#slots;
    const last = slots.length - 1;
    for (let slot = hash & last; ; slot = (slot + 1) & last) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      if (((entry ^ hash) & ~NUMBER_BITS) === 0 && this.#isAt((entry & NUMBER_BITS) - 1, words, first)) return slot;
    }
  }

  #isAt(number: number, words: Int32Array, first: number): boolean {
    const length = this.#keyLength;
    for (let word = 0; word < length; word++) {
      if (this.#keys[number * length + word] !== words[first + word]) return false;
    }
    return true;
  }

  #grow(): void {
    this.#slots = new Int32Array(Math.min(this.#slots.length * 4, NUMBER_BITS + 1));
    const key = new Int32Array(this.#keyLength);
    for (let number = 0; number < this.size; number++) {
      const hash = hashOf(this.read(number, key));
      this.#slots[this.#slotFor(key, 0, hash)] = (hash & ~NUMBER_BITS) | (number + 1);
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
