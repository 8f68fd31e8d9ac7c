import { sum } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import type { StateSpace } from '../../../core/space';
import type { PourPuzzle } from '../rules/puzzle';
import { commonFactor, type PourSetup } from '../rules/setup';
import { type Box, countIn, indexesIn, narrowed, restingBoxes } from './boxes';

type Visit = (predecessor: number) => void;

/** Null where there are too many positions to number exactly. */
export function pourSpace({ setup }: PourPuzzle): StateSpace | null {
  const space = new PourSpace(setup);
  return space.indexCount <= Number.MAX_SAFE_INTEGER ? space : null;
}

/**
 * Amounts, divided by their common factor, are the digits of a mixed-radix index.
 * Every move leaves some vessel empty or full. Such a position is "resting", and no other is ever visited.
 */
class PourSpace implements StateSpace {
  readonly indexCount: number;
  readonly positionBound: number;
  readonly #setup: PourSetup;
  readonly #factor: number;
  readonly #capacities: number[];
  /** The vessels that are no drinkers, as a list and as one bit each. */
  readonly #pourers: number[];
  readonly #pourerBits: number;
  /** The total amount in all the vessels. Null where a tap or a drain can change it. */
  readonly #total: number | null;
  /** Where the total is fixed, the largest vessel's amount follows from the rest and has no digit. Else -1. */
  readonly #implied: number;
  readonly #strides: number[] = [];
  /** For each vessel, how many values its digit and all the lower digits can take together. */
  readonly #spans: Float64Array;
  /** The position being looked at, kept to spare the hot loop an allocation. */
  readonly #amounts: Int32Array;

  constructor(setup: PourSetup) {
    this.#setup = setup;
    this.#factor = commonFactor(setup);
    this.#capacities = setup.vessels.map(({ capacity }) => Math.floor(capacity / this.#factor) | 0);
    this.#pourers = [...setup.vessels.keys()].filter((vessel) => !setup.vessels[vessel].drinker);
    this.#pourerBits = sum(this.#pourers.map((vessel) => 1 << vessel));
    this.#total = setup.tap || setup.drain ? null : sum(setup.start) / this.#factor;
    this.#implied = this.#total === null ? -1 : this.#capacities.indexOf(Math.max(...this.#capacities));
    this.#amounts = new Int32Array(setup.vessels.length);

    let stride = 1;
    for (const [vessel, capacity] of this.#capacities.entries()) {
      this.#strides.push(vessel === this.#implied ? 0 : stride);
      if (vessel !== this.#implied) stride *= capacity + 1;
    }
    this.#spans = Float64Array.from(this.#strides, (own, vessel) => own * (this.#capacities[vessel] + 1));
    this.indexCount = stride;
    this.positionBound = sum([...this.#resting(this.#everything())].map((box) => countIn(box, this.#total)));
  }

  indexOf(position: Position): number {
    return position.reduce((index, amount, vessel) => index + (amount / this.#factor) * this.#strides[vessel], 0);
  }

  positionAt(index: number): Position {
    this.#lookAt(index);
    return Array.from(this.#amounts, (amount) => amount * this.#factor);
  }

  *goals(): Generator<number> {
    const { goal } = this.#setup;
    const total = goal.kind === 'sum' ? goal.total / this.#factor : this.#total;
    for (const goalBox of this.#goalBoxes()) {
      for (const box of this.#resting(goalBox)) yield* indexesIn(box, total, this.#strides);
    }
  }

  forEachPredecessor(index: number, visit: Visit): void {
    this.#lookAt(index);
    const amounts = this.#amounts;
    const capacities = this.#capacities;
    const strides = this.#strides;
    const pourers = this.#pourerBits;
    const { tap, drain } = this.#setup;

    // Sets of vessels, one bit each. Drinkers can hold something, but never count as empty or full.
    let holding = 0;
    let full = 0;
    for (let vessel = 0; vessel < amounts.length; vessel++) {
      holding |= +(amounts[vessel] > 0) << vessel;
      full |= +(amounts[vessel] === capacities[vessel]) << vessel;
    }
    full &= pourers;
    const empty = ~holding & pourers;

    for (let from = 0; from < amounts.length; from++) {
      const fromBit = 1 << from;
      const room = capacities[from] - amounts[from];
      const othersResting = (empty | full) & ~fromBit;
      if (tap && full & fromBit) takeBack(index, -strides[from], capacities[from], othersResting !== 0, visit);
      if (drain && empty & fromBit) takeBack(index, strides[from], room, othersResting !== 0, visit);
      if (room === 0 || !(pourers & fromBit)) continue;

      // A pour ends with its source empty or its target full.
      let targets = empty & fromBit ? holding : full;
      while (targets !== 0) {
        const to = 31 - Math.clz32(targets);
        const toBit = 1 << to;
        targets ^= toBit;
        const most = Math.min(room, amounts[to]);
        const restsAnyway = (othersResting & ~toBit) !== 0;
        // Undoing the whole pour leaves the target empty. That makes a resting position, unless the target is a
        // drinker.
        if (restsAnyway || most === room || pourers & toBit) {
          takeBack(index, strides[from] - strides[to], most, restsAnyway, visit);
        }
      }
    }
  }

  /** Each digit has a division of its own, since a chain of them would make the processor wait for each. */
  #lookAt(index: number): void {
    const amounts = this.#amounts;
    const spans = this.#spans;
    let lower = index;
    let counted = 0;
    for (let vessel = 0; vessel < amounts.length; vessel++) {
      if (vessel === this.#implied) continue;
      const higher = Math.floor(index / spans[vessel]);
      const amount = (lower - higher * (this.#capacities[vessel] + 1)) | 0;
      amounts[vessel] = amount;
      counted += amount;
      lower = higher;
    }
    if (this.#total !== null) amounts[this.#implied] = this.#total - counted;
  }

  #everything(): Box {
    return this.#capacities.map((most) => ({ least: 0, most }));
  }

  #resting(box: Box): Generator<Box> {
    return restingBoxes(box, this.#capacities, this.#pourers);
  }

  #goalBoxes(): Iterable<Box> {
    const { goal } = this.#setup;
    let box = this.#everything();
    if (goal.kind === 'sum') return [box];
    if (goal.kind === 'any') {
      const amounts = goal.amounts.map((amount) => amount / this.#factor);
      return placements(box, amounts, [...box.keys()]);
    }
    for (const [vessel, amount] of goal.amounts.entries()) {
      if (amount !== null) box = narrowed(box, vessel, amount / this.#factor);
    }
    return [box];
  }
}

/**
 * Visits the positions that take back from 1 to `most` units of a move, each unit changing the index by `stride`.
 * Unless another vessel rests anyway, only taking back the most gives a resting position.
 */
function takeBack(index: number, stride: number, most: number, restsAnyway: boolean, visit: Visit): void {
  for (let units = restsAnyway ? 1 : most; units <= most; units++) visit(index + units * stride);
}

/** Each way to put ascending amounts into free vessels. Equal amounts go left to right, so no way comes twice. */
function* placements(box: Box, amounts: readonly number[], free: readonly number[], after = -1): Generator<Box> {
  if (amounts.length === 0) return yield box;
  const [amount, ...others] = amounts;
  for (const vessel of free) {
    if (vessel <= after || amount > box[vessel].most) continue;
    const stillFree = free.filter((other) => other !== vessel);
    yield* placements(narrowed(box, vessel, amount), others, stillFree, others[0] === amount ? vessel : -1);
  }
}
