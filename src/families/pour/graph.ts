import { type Graph, type Key, Packing, type Visit } from '../../core/graph';
import { sum } from '../../core/numbers';
import type { Position } from '../../core/puzzle';
import { goalTest } from './goalTest';
import { commonFactor, type PourSetup } from './setup';

/** Tap and drain are one more vessel, which holds this much and has room for as much again: more than any pour. */
const PLENTY = 2 ** 30 - 1;
const NO_TWIN = -1;

/** Amounts are divided by their common factor. Those of twins, equal vessels with equal goals, are kept sorted. */
export class PourGraph implements Graph {
  readonly keyLength: number;
  readonly symmetries: number;
  readonly limit = 2 ** 21;
  readonly goal: Graph['goal'];
  readonly #factor: number;
  readonly #capacities: Int32Array;
  /** One bit for each. */
  readonly #drinkers: number;
  readonly #pours: { readonly from: number; readonly to: number }[];
  /** For each vessel, its nearest twin to the left. */
  readonly #twins: Int32Array;
  readonly #packing: Packing;
  // These three spare the hot loop an allocation.
  readonly #amounts: Int32Array;
  readonly #sorted: Int32Array;
  readonly #key: Key;

  constructor(setup: PourSetup) {
    const { vessels, goal, tap, drain } = setup;
    this.#factor = commonFactor(setup);
    const capacities = vessels.map(({ capacity }) => Math.floor(capacity / this.#factor));
    this.#capacities = Int32Array.of(...capacities, 2 * PLENTY);
    this.#drinkers = sum(vessels.map(({ drinker }, vessel) => Number(drinker) << vessel));
    const outside = vessels.length;
    this.#pours = [...vessels.keys()]
      .filter((vessel) => !vessels[vessel].drinker)
      .flatMap((from) => [
        ...[...vessels.keys()].filter((to) => to !== from).map((to) => ({ from, to })),
        ...(drain ? [{ from, to: outside }] : []),
        ...(tap ? [{ from: outside, to: from }] : []),
      ]);

    const kinds = vessels.map(({ capacity, drinker }, vessel) =>
      [capacity, drinker, goal.kind === 'each' && goal.amounts[vessel]].join(),
    );
    const twinsBefore = kinds.map((kind, vessel) =>
      [...kinds.keys()].filter((at) => at < vessel && kinds[at] === kind),
    );
    this.#twins = Int32Array.from(twinsBefore, (twins) => twins.at(-1) ?? NO_TWIN);
    this.symmetries = twinsBefore.reduce((orders, twins) => orders * (twins.length + 1), 1);

    this.#packing = new Packing(capacities);
    this.keyLength = this.#packing.keyLength;
    this.#amounts = new Int32Array(outside + 1).fill(PLENTY);
    this.#sorted = new Int32Array(outside);
    this.#key = new Int32Array(this.keyLength);
    this.goal =
      goal.kind === 'each' && goal.amounts.every((amount) => amount !== null)
        ? { key: this.keyOf(goal.amounts).slice(), backward: this.#backward }
        : this.#testFor(setup);
  }

  keyOf(position: Position): Key {
    for (let vessel = 0; vessel < position.length; vessel++) this.#amounts[vessel] = position[vessel] / this.#factor;
    return this.#pack();
  }

  readonly forward = (key: Key, visit: Visit): void => {
    const amounts = this.#amounts;
    this.#packing.unpack(key, amounts);
    for (const { from, to } of this.#pours) {
      const room = this.#capacities[to] - amounts[to];
      if (amounts[from] === 0 || room === 0 || (amounts[from] > room && this.#isDrinker(to))) continue;
      if (!visit(this.#keyAfter(from, to, Math.min(amounts[from], room)))) return;
    }
  };

  /** Every move leaves some vessel resting, empty or full, so positions with none are left out where that saves work. */
  readonly #backward = (key: Key, visit: Visit): void => {
    const [amounts, capacities] = [this.#amounts, this.#capacities];
    this.#packing.unpack(key, amounts);
    let resting = 0;
    for (let vessel = 0; vessel < this.#sorted.length; vessel++) {
      if (amounts[vessel] === 0 || amounts[vessel] === capacities[vessel]) resting |= 1 << vessel;
    }
    for (const { from, to } of this.#pours) {
      // A pour ends with its source empty or its target full.
      if (amounts[from] > 0 && (amounts[to] < capacities[to] || this.#isDrinker(to))) continue;
      const most = Math.min(capacities[from] - amounts[from], amounts[to]);
      const restsAnyway = (resting & ~(this.#drinkers | (1 << from) | (1 << to))) !== 0;
      for (let units = restsAnyway ? 1 : Math.max(most, 1); units <= most; units++) {
        if (!visit(this.#keyAfter(to, from, units))) return;
      }
    }
  };

  #isDrinker(vessel: number): boolean {
    return (this.#drinkers & (1 << vessel)) !== 0;
  }

  #keyAfter(from: number, to: number, units: number): Key {
    this.#amounts[from] -= units;
    this.#amounts[to] += units;
    const key = this.#pack();
    this.#amounts[from] += units;
    this.#amounts[to] -= units;
    return key;
  }

  #pack(): Key {
    if (this.symmetries === 1) return this.#packing.pack(this.#amounts, this.#key);
    const [sorted, twins] = [this.#sorted, this.#twins];
    for (let vessel = 0; vessel < sorted.length; vessel++) {
      const amount = this.#amounts[vessel];
      let place = vessel;
      for (; twins[place] !== NO_TWIN && sorted[twins[place]] > amount; place = twins[place]) {
        sorted[place] = sorted[twins[place]];
      }
      sorted[place] = amount;
    }
    return this.#packing.pack(sorted, this.#key);
  }

  #testFor(setup: PourSetup): (key: Key) => boolean {
    const amounts = new Int32Array(setup.vessels.length);
    const isMet = goalTest(setup.goal, this.#factor);
    return (key) => {
      this.#packing.unpack(key, amounts);
      return isMet(amounts);
    };
  }
}
