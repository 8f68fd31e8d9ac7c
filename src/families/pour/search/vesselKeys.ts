import type { Key } from '../../../core/graph';
import { Packing } from '../../../core/packing';
import type { PourSetup } from '../rules/setup';

const NO_TWIN = -1;

/** Packs amounts into keys. Twins are equal vessels with equal goals, and a key has their amounts in order. */
export class VesselKeys {
  readonly packing: Packing;
  /** The number of ways to exchange twins. */
  readonly symmetries: number;
  /** For each vessel, its nearest twin to the left. */
  readonly #twins: Int32Array;
  readonly #sorted: Int32Array;
  readonly #key: Key;

  constructor({ vessels, goal }: PourSetup, capacities: readonly number[]) {
    const kinds = vessels.map(({ capacity, drinker }, vessel) =>
      [capacity, drinker, goal.kind === 'each' && goal.amounts[vessel]].join(),
    );
    this.#twins = Int32Array.from(kinds, (kind, vessel) => kinds.slice(0, vessel).lastIndexOf(kind));
    const twinsSoFar = kinds.map((kind, vessel) => kinds.slice(0, vessel + 1).filter((other) => other === kind).length);
    this.symmetries = twinsSoFar.reduce((orders, twins) => orders * twins);
    this.packing = new Packing(capacities);
    this.#sorted = new Int32Array(vessels.length);
    this.#key = new Int32Array(this.packing.keyLength);
  }

  keyOf(amounts: Int32Array): Key {
    return this.packing.pack(this.symmetries === 1 ? amounts : this.#sort(amounts), this.#key);
  }

  areTwinsEqual(amounts: readonly number[]): boolean {
    return this.#twins.every((twin, vessel) => twin === NO_TWIN || amounts[twin] === amounts[vessel]);
  }

  /** Whether a twin to its left, other than `busy`, holds the same and so can stand in for this vessel. */
  hasStandIn(amounts: Int32Array, vessel: number, busy: number): boolean {
    const twin = vessel < this.#twins.length ? this.#twins[vessel] : NO_TWIN;
    return twin !== NO_TWIN && twin !== busy && amounts[twin] === amounts[vessel];
  }

  #sort(amounts: Int32Array): Int32Array {
    const sorted = this.#sorted;
    const twins = this.#twins;
    for (let vessel = 0; vessel < sorted.length; vessel++) {
      let place = vessel;
      for (; twins[place] !== NO_TWIN && sorted[twins[place]] > amounts[vessel]; place = twins[place]) {
        sorted[place] = sorted[twins[place]];
      }
      sorted[place] = amounts[vessel];
    }
    return sorted;
  }
}
