import type { Key, Step } from '../core/graph';
import { ABSENT, KeySet } from './keySet';
import type { Search } from './search';

/** How many positions are expanded between pauses. */
const BATCH = 1024;

/** A breadth-first search that is taken one layer at a time, and can be left and taken up again at any point. */
export class Layers {
  readonly keys: KeySet;
  readonly limit: number;
  /** For each finished layer, how many keys there are up to its end. */
  readonly ends: number[] = [];
  readonly #step: Step;
  readonly #key: Key;
  #expanded = 0;

  constructor(keyLength: number, limit: number, step: Step) {
    this.keys = new KeySet(keyLength, limit);
    this.limit = limit;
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

  /** How many keys the last finished layer has. At 0 the search has found all that it can. */
  get frontier(): number {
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

  /** Finishes another layer, unless the keys reach `most`, or the limit, first. `elsewhere` is added to the progress. */
  *grow(most = Infinity, elsewhere = 0): Search<boolean> {
    const { keys } = this;
    const end = this.ends[this.radius];
    keys.most = Math.min(most, this.limit);
    while (this.#expanded < end) {
      const last = Math.min(end, this.#expanded + BATCH);
      this.#expandTo(last);
      // A full set drops keys, so these positions stay marked as unexpanded for a later call to repeat.
      if (keys.size >= keys.most) return false;
      this.#expanded = last;
      yield elsewhere + keys.size;
    }
    this.ends.push(keys.size);
    return true;
  }

  #expandTo(last: number): void {
    const { keys } = this;
    for (let number = this.#expanded; number < last && keys.size < keys.most; number++) {
      this.#step(keys.read(number, this.#key), keys.offer);
    }
    keys.flush();
  }
}
