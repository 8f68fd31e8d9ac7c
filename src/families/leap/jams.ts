import type { Position } from '../../core/puzzle';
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
    for (let cell = 0; cell < stuck.length; cell++) stuck[cell] = Number(isFrog(cells[cell]));
    // Freedom spreads along a queue of white frogs one way, and of black frogs the other.
    for (let freed = true; freed; ) {
      freed = false;
      for (let cell = 0; cell < stuck.length; cell++) freed = this.#free(cells, cell) || freed;
      for (let cell = stuck.length - 1; cell >= 0; cell--) freed = this.#free(cells, cell) || freed;
    }
    const jammed = [];
    for (let cell = 0; cell < stuck.length; cell++) {
      if (stuck[cell] && cells[cell] !== this.#goal[cell]) jammed.push(cell);
    }
    return jammed;
  }

  #free(cells: ArrayLike<number>, cell: number): boolean {
    if (!this.#stuck[cell]) return false;
    for (const hop of this.#hopsFrom[cell]) {
      if (!this.#mightHop(cells, hop)) continue;
      this.#stuck[cell] = 0;
      return true;
    }
    return false;
  }

  #mightHop(cells: ArrayLike<number>, hop: Hop): boolean {
    const frog = cells[hop.from];
    if (this.#stuck[hop.to] || goesBackward(this.#options, frog, hop)) return false;
    if (this.#options.own) return true;
    for (const passed of hop.over) if (this.#stuck[passed] && cells[passed] === frog) return false;
    return true;
  }
}
