import type { Graph, Key, Visit } from '../../../core/graph';
import { sum } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import { commonFactor, type Goal, type PourSetup } from '../rules/setup';
import { goalTest } from './goalTest';
import { VesselKeys } from './vesselKeys';

/**
 * The tap and the drain count as one more vessel. It holds this much and has as much room, which no pour can use up.
 */
const PLENTY = 2 ** 30 - 1;

const MOST_POSITIONS = 2 ** 21;

interface Pour {
  readonly from: number;
  readonly to: number;
}

function poursOf({ vessels, tap, drain }: PourSetup): Pour[] {
  const outside = vessels.length;
  return [...vessels.keys()]
    .filter((vessel) => !vessels[vessel].drinker)
    .flatMap((from) => [
      ...[...vessels.keys()].filter((to) => to !== from).map((to) => ({ from, to })),
      ...(drain ? [{ from, to: outside }] : []),
      ...(tap ? [{ from: outside, to: from }] : []),
    ]);
}

/** Amounts are counted in units of their common factor. */
export class PourGraph implements Graph {
  readonly keyLength: number;
  readonly symmetries: number;
  readonly limit: number;
  readonly goal: Graph['goal'];
  readonly #factor: number;
  readonly #capacities: Int32Array;
  /** A set of vessels, as one bit for each. */
  readonly #drinkers: number;
  readonly #pours: Pour[];
  readonly #keys: VesselKeys;
  /** The position being looked at, kept to spare the hot loop an allocation. */
  readonly #amounts: Int32Array;

  constructor(setup: PourSetup) {
    const { vessels, goal } = setup;
    this.#factor = commonFactor(setup);
    const capacities = vessels.map(({ capacity }) => Math.floor(capacity / this.#factor));
    this.#capacities = Int32Array.of(...capacities, 2 * PLENTY);
    this.#drinkers = sum(vessels.map(({ drinker }, vessel) => Number(drinker) << vessel));
    this.#pours = poursOf(setup);
    this.#keys = new VesselKeys(setup, capacities);
    this.#amounts = new Int32Array(vessels.length + 1).fill(PLENTY);
    this.keyLength = this.#keys.packing.keyLength;
    this.symmetries = this.#keys.symmetries;
    // Twins are equal vessels with equal goals. Sorting them slows a search, but each key then stands for at least this
    // many positions, so fewer keys are needed.
    const positionsInKey = this.#keys.areTwinsEqual(setup.start)
      ? Math.min(4, Math.floor(Math.sqrt(this.symmetries)))
      : 1;
    this.limit = Math.ceil(MOST_POSITIONS / positionsInKey);
    this.goal =
      goal.kind === 'each' && goal.amounts.every((amount) => amount !== null)
        ? { key: this.keyOf(goal.amounts).slice(), backward: this.#backward, limit: this.limit >> 1 }
        : this.#testFor(goal, vessels.length);
  }

  keyOf(position: Position): Key {
    for (let vessel = 0; vessel < position.length; vessel++) this.#amounts[vessel] = position[vessel] / this.#factor;
    return this.#keys.keyOf(this.#amounts);
  }

  readonly forward = (key: Key, visit: Visit): void => {
    const amounts = this.#amounts;
    this.#keys.packing.unpack(key, amounts);
    for (const { from, to } of this.#pours) {
      const room = this.#capacities[to] - amounts[to];
      if (amounts[from] === 0 || room === 0 || (amounts[from] > room && this.#isDrinker(to))) continue;
      if (!this.#isRepeat(from, to) && !visit(this.#keyAfter(from, to, Math.min(amounts[from], room)))) return;
    }
  };

  /**
   * Every move leaves some vessel empty or full, so a position with no such vessel can only be the start. Most of those
   * are skipped.
   */
  readonly #backward = (key: Key, visit: Visit): void => {
    const amounts = this.#amounts;
    const capacities = this.#capacities;
    this.#keys.packing.unpack(key, amounts);
    let resting = 0;
    for (let vessel = 0; vessel < amounts.length; vessel++) {
      if (amounts[vessel] === 0 || amounts[vessel] === capacities[vessel]) resting |= 1 << vessel;
    }
    for (const { from, to } of this.#pours) {
      // A pour ends with its source empty or its target full.
      if (amounts[from] > 0 && (amounts[to] < capacities[to] || this.#isDrinker(to))) continue;
      if (this.#isRepeat(from, to)) continue;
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

  /** Whether another pour, between twins of these vessels, leads to the same key. */
  #isRepeat(from: number, to: number): boolean {
    return this.#keys.hasStandIn(this.#amounts, from, to) || this.#keys.hasStandIn(this.#amounts, to, from);
  }

  #keyAfter(from: number, to: number, units: number): Key {
    this.#amounts[from] -= units;
    this.#amounts[to] += units;
    const key = this.#keys.keyOf(this.#amounts);
    this.#amounts[from] += units;
    this.#amounts[to] -= units;
    return key;
  }

  #testFor(goal: Goal, vessels: number): (key: Key) => boolean {
    const amounts = new Int32Array(vessels);
    const isMet = goalTest(goal, this.#factor);
    return (key) => {
      this.#keys.packing.unpack(key, amounts);
      return isMet(amounts);
    };
  }
}
