import type { Distance } from '../core/answer';

/** Each position's distance from the goal, by index. */
export interface DistanceTable {
  readonly bytes: number;
  get(index: number): Distance;
  /** Records a distance, unless the index has one already. Says whether it did. */
  add(index: number, distance: number): boolean;
}

const LAP = 255;

/** One byte for every index. Deep puzzles get further planes of bytes, so nothing is ever copied. */
export class DirectTable implements DistanceTable {
  /** 0 for no distance, else 1 + the distance modulo LAP. */
  readonly #rests: Uint8Array;
  /** The number of whole laps, lowest byte first. */
  readonly #lapPlanes: Uint8Array[] = [];

  constructor(indexCount: number) {
    this.#rests = new Uint8Array(indexCount);
  }

  get bytes(): number {
    return this.#rests.length * (1 + this.#lapPlanes.length);
  }

  get(index: number): Distance {
    if (this.#rests[index] === 0) return null;
    const laps = this.#lapPlanes.reduceRight((higher, plane) => higher * 256 + plane[index], 0);
    return laps * LAP + this.#rests[index] - 1;
  }

  add(index: number, distance: number): boolean {
    if (this.#rests[index] !== 0) return false;
    this.#rests[index] = 1 + (distance % LAP);
    if (distance >= LAP) this.#setLaps(index, Math.floor(distance / LAP));
    return true;
  }

  #setLaps(index: number, laps: number): void {
    for (let plane = 0, left = laps; left > 0; plane++, left >>>= 8) {
      this.#lapPlanes[plane] ??= new Uint8Array(this.#rests.length);
      this.#lapPlanes[plane][index] = left & 0xff;
    }
  }
}

/** An open-addressed hash table, for positions scattered thinly over a huge range of indexes. */
export class HashedTable implements DistanceTable {
  /** 0 for a free slot, else 1 + the index. */
  #keys = new Float64Array(1024);
  #distances = new Uint32Array(1024);
  #size = 0;

  get bytes(): number {
    return this.#keys.byteLength + this.#distances.byteLength;
  }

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
