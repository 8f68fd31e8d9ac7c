import type { Distance } from '../core/answer';

/** Each position's distance from the goal, by index. */
export interface DistanceTable {
  get(index: number): Distance;
  /** Records a distance, unless the index has one already. Says whether it did. */
  add(index: number, distance: number): boolean;
}

/**
 * A bit and a byte for every index. Most calls to `add` meet a position seen before, and the bits tell that from
 * within the processor's cache. Deep puzzles get further planes of bytes, so nothing is ever copied.
 */
export class DirectTable implements DistanceTable {
  readonly #indexCount: number;
  readonly #seen: Int32Array;
  /** The bytes of each distance, lowest first. */
  readonly #planes: Uint8Array[] = [];

  constructor(indexCount: number) {
    this.#indexCount = indexCount;
    this.#seen = new Int32Array(Math.ceil(indexCount / 32));
  }

  get(index: number): Distance {
    if ((this.#seen[index >> 5] & (1 << index)) === 0) return null;
    return this.#planes.reduceRight((higher, plane) => higher * 256 + plane[index], 0);
  }

  add(index: number, distance: number): boolean {
    if ((this.#seen[index >> 5] & (1 << index)) !== 0) return false;
    this.#record(index, distance);
    return true;
  }

  #record(index: number, distance: number): void {
    this.#seen[index >> 5] |= 1 << index;
    for (let plane = 0, left = distance; left > 0; plane++, left >>= 8) {
      if (plane === this.#planes.length) this.#planes.push(new Uint8Array(this.#indexCount));
      this.#planes[plane][index] = left & 0xff;
    }
  }
}

/** An open-addressed hash table, for positions scattered thinly over a huge range of indexes. */
export class HashedTable implements DistanceTable {
  /** 0 for a free slot, else 1 + the index. */
  #keys = new Float64Array(1024);
  #distances = new Uint32Array(1024);
  #size = 0;

  get(index: number): Distance {
    const slot = this.#slotFor(index + 1);
    return this.#keys[slot] === 0 ? null : this.#distances[slot];
  }

  add(index: number, distance: number): boolean {
    const slot = this.#slotFor(index + 1);
    if (this.#keys[slot] !== 0) return false;
    this.#keys[slot] = index + 1;
    this.#distances[slot] = distance;
    if (++this.#size > this.#keys.length * 0.75) this.#grow();
    return true;
  }

  /** The slot that holds the key, or the free one where it belongs. */
  #slotFor(key: number): number {
    const mask = this.#keys.length - 1;
    const mixed = Math.imul((key >>> 0) ^ Math.imul(key / 2 ** 32, 0x85ebca6b), 0x9e3779b1);
    let slot = mixed >>> Math.clz32(mask);
    while (this.#keys[slot] !== 0 && this.#keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  #grow(): void {
    const keys = this.#keys;
    const distances = this.#distances;
    this.#keys = new Float64Array(keys.length * 2);
    this.#distances = new Uint32Array(keys.length * 2);
    for (let old = 0; old < keys.length; old++) {
      if (keys[old] === 0) continue;
      const slot = this.#slotFor(keys[old]);
      this.#keys[slot] = keys[old];
      this.#distances[slot] = distances[old];
    }
  }
}
