import type { Position } from '../../../core/puzzle';
import { goesBackward, type Hop } from './hops';
import { isFrog, type LeapOptions } from './setup';

/** Finds frogs that can never move again, from the board alone. */
export class Jams {
  readonly #options: LeapOptions;
  readonly #hopsFrom: readonly (readonly Hop[])[];
  readonly #goal: Position;
  readonly #stuck: Uint8Array;

  constructor(options: LeapOptions, hopsFrom: readonly (readonly Hop[])[], goal: Position) {
    this.#options = options;
    this.#hopsFrom = hopsFrom;
    this.#goal = goal;
    this.#stuck = new Uint8Array(goal.length);
  }

  /**
   * Supposes that every frog is stuck, then frees each one that could move if the unstuck ones cleared the way.
   * Whoever is left can never move again, which is a jam if one of them is not home.
   */
  in(cells: ArrayLike<number>): number[] {
    const stuck = this.#stuck;
    let left = 0;
    for (let cell = 0; cell < stuck.length; cell++) {
      stuck[cell] = isFrog(cells[cell]) ? 1 : 0;
      left += stuck[cell];
    }
    // Freedom spreads along a queue of black frogs one way, and of white frogs the other.
    for (let before = Infinity; left > 0 && left < before; ) {
      before = left;
      for (let cell = 0; cell < stuck.length; cell++) if (stuck[cell] && this.#free(cells, cell)) left--;
      for (let cell = stuck.length - 1; cell >= 0; cell--) if (stuck[cell] && this.#free(cells, cell)) left--;
    }
    if (left === 0) return [];
    const jammed = [];
    for (let cell = 0; cell < stuck.length; cell++) {
      if (stuck[cell] && cells[cell] !== this.#goal[cell]) jammed.push(cell);
    }
    return jammed;
  }

  /** The frogs that are home and can never move again. In a jam none is settled, since moves must be taken back. */
  settled(cells: ArrayLike<number>): number[] {
    return this.in(cells).length > 0 ? [] : [...this.#stuck.keys()].filter((cell) => this.#stuck[cell]);
  }

  #free(cells: ArrayLike<number>, cell: number): boolean {
    const hops = this.#hopsFrom[cell];
    for (let at = 0; at < hops.length; at++) {
      if (!this.#mightHop(cells, hops[at])) continue;
      this.#stuck[cell] = 0;
      return true;
    }
    return false;
  }

  #mightHop(cells: ArrayLike<number>, hop: Hop): boolean {
    const frog = cells[hop.from];
    if (this.#stuck[hop.to] || goesBackward(this.#options, frog, hop)) return false;
    if (this.#options.own) return true;
    for (let at = 0; at < hop.over.length; at++) {
      if (this.#stuck[hop.over[at]] && cells[hop.over[at]] === frog) return false;
    }
    return true;
  }
}
