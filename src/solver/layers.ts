import type { Key, Step } from '../core/graph';
import { ABSENT, KeySet } from './keySet';
import { isPauseDue, type Search } from './search';

/** A breadth-first search that is taken one layer at a time, and can be left and taken up again at any point. */
export class Layers {
  readonly keys: KeySet;
  /** For each finished layer, how many keys there are up to its end. */
  readonly ends: number[] = [];
  readonly #step: Step;
  readonly #key: Key;
  #expanded = 0;

  constructor(keyLength: number, limit: number, step: Step) {
    this.keys = new KeySet(keyLength, limit);
    this.#step = step;
    this.#key = new Int32Array(keyLength);
  }

  beginAt(centre: Key): void {
    this.keys.clear();
    this.keys.add(centre);
    this.ends.length = 0;
    this.ends.push(1);
    this.#expanded = 0;
  }

  /** The depth of the last finished layer. */
  get radius(): number {
    return this.ends.length - 1;
  }

  /** The size of that layer. At 0 there is nothing more to find. */
  get rim(): number {
    return this.ends[this.radius] - this.startOf(this.radius);
  }

  startOf(depth: number): number {
    return depth === 0 ? 0 : this.ends[depth - 1];
  }

  /** Undefined for a key that is in no finished layer. */
  depthOf(key: Key): number | undefined {
    const number = this.keys.numberOf(key);
    if (number === ABSENT || number >= this.ends[this.radius]) return undefined;
    let [low, high] = [0, this.radius];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (number < this.ends[middle]) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Finishes another layer, unless the keys reach `most` first. `elsewhere` is added to the progress. */
  *grow(most: number, elsewhere = 0): Search<boolean> {
    const end = this.ends[this.radius];
    while (this.#expanded < end) {
      if (!this.#expandUntilPause(end, most)) return false;
      if (isPauseDue(this.#expanded)) yield elsewhere + this.keys.size;
    }
    this.ends.push(this.keys.size);
    return true;
  }

  #expandUntilPause(end: number, most: number): boolean {
    const { keys } = this;
    const add = (key: Key): boolean => {
      if (keys.size < most) keys.add(key);
      return keys.size < most;
    };
    do {
      this.#step(keys.read(this.#expanded, this.#key), add);
      if (keys.size >= most) return false;
    } while (++this.#expanded < end && !isPauseDue(this.#expanded));
    return true;
  }
}
