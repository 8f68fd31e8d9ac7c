// An amount as a sum of whole measures, such as 8 = 4 × 7 − 2 × 10. Each sum is a recipe for the cycle.
import { range, sum } from '../../../core/numbers';

/** Fill one measure so many times, and take others away from it, one full measure at a time. */
export interface Sum {
  readonly size: number;
  readonly fills: number;
  /** The size of each measure that is taken away, in order. */
  readonly takenAway: readonly number[];
}

/** A longer sum is more than anyone would work out. */
const MOST_TERMS = 30;

export function termsOf({ fills, takenAway }: Sum): number {
  return fills + takenAway.length;
}

export function amountOf({ size, fills, takenAway }: Sum): number {
  return size * fills - sum(takenAway);
}

/** How far the cycle has got with a sum: the fills made, and the measures taken away. */
export type Poured = readonly [fills: number, takenAway: number];

/** The point of a sum at which its two measures hold this much between them; null if they never do. */
export function pouredAt({ size, fills, takenAway }: Sum, held: number): Poured | null {
  for (let filled = 0; filled <= fills; filled++) {
    const taken = range(takenAway.length + 1).find((count) => filled * size - sum(takenAway.slice(0, count)) === held);
    if (taken !== undefined) return [filled, taken];
  }
  return null;
}

export function sumOfOne(amount: number, size: number): Sum | null {
  const fills = amount / size;
  return Number.isInteger(fills) && fills <= MOST_TERMS ? { size, fills, takenAway: [] } : null;
}

/**
 * Counts as the cycle pours: take `other` away whenever there is enough, else add `size`, until `amount` turns up.
 * Null if it never does, or if the count would pass `supply`, which is all the oil there is.
 */
export function sumOfTwo(amount: number, size: number, other: number, supply: number): Sum | null {
  let [fills, returns] = [0, 0];
  while (fills + returns <= MOST_TERMS) {
    const held = fills * size - returns * other;
    if (held > supply) return null;
    if (held === amount) return { size, fills, takenAway: range(returns).map(() => other) };
    if (held > other) returns++;
    else fills++;
  }
  return null;
}

/** One filling, less one of a measure and some of another: 127 − 21 − 3 − 3. */
export function sumOfThree(amount: number, size: number, once: number, other: number, supply: number): Sum | null {
  const times = (size - once - amount) / other;
  if (size > supply || !Number.isInteger(times) || times < 1 || times > MOST_TERMS) return null;
  return { size, fills: 1, takenAway: [once, ...range(times).map(() => other)] };
}
