// New numbers for a method that has just been learnt.
import { follow } from '../../../core/method';
import { gcd } from '../../../core/numbers';
import { Random } from '../../../core/random';
import { UNIT } from '../rules/amount';
import { PourPuzzle } from '../rules/puzzle';
import type { Goal, PourSetup } from '../rules/setup';
import { directionsOf } from './cycle';

const LENGTH = { least: 6, most: 14 };

/** Thirds: the whole, and three measures. A test holds each to the solver: one share is set aside, and the cycle does the rest. */
export const THIRDS = [
  [15, 7, 7, 2],
  [15, 8, 7, 2],
  [18, 10, 7, 2],
  [18, 10, 9, 2],
  [21, 10, 10, 3],
  [21, 11, 10, 3],
];

/** Vessels with which most amounts cannot be measured. */
export const WITH_GAPS = 'pour_12-9-6_12-0-0_any-4';

function sharingOut(capacities: readonly number[], goal: Goal, tap = false): PourPuzzle {
  const vessels = capacities.map((capacity) => ({ capacity: capacity * UNIT, drinker: false }));
  const start = vessels.map(({ capacity }, vessel) => (vessel === 0 && !tap ? capacity : 0));
  return new PourPuzzle({ vessels, start, goal, tap, drain: tap });
}

export function inThirds(capacities: readonly number[]): PourPuzzle {
  const share = (capacities[0] / 3) * UNIT;
  return sharingOut(capacities, { kind: 'each', amounts: [share, share, share, 0] });
}

function candidateLike({ tap, goal }: PourSetup, random: Random): PourPuzzle | null {
  const small = random.between(3, 9);
  const large = random.between(small + 1, 14);
  const isHalving = !tap && goal.kind === 'each';
  if (gcd(small, large) > 1 || (isHalving && (small + large) % 2 === 1)) return null;
  const total = (small + large) * UNIT;
  const wanted: Goal = isHalving
    ? { kind: 'each', amounts: [total / 2, total / 2, 0] }
    : { kind: 'any', amounts: [random.between(1, large - 1) * UNIT] };
  return sharingOut(tap ? [small, large] : [small + large, large, small], wanted, tap);
}

/** A puzzle of the same kind with other sizes, on which the cycle's shorter direction is a shortest solution. */
export function cyclePractice({ setup, id }: PourPuzzle, seed: string): PourPuzzle {
  const random = new Random(id + seed);
  const sizes = setup.vessels.map(({ capacity }) => capacity);
  for (;;) {
    const puzzle = candidateLike(setup, random);
    if (!puzzle || puzzle.setup.vessels.every(({ capacity }) => sizes.includes(capacity))) continue;
    const length = Math.min(...directionsOf(puzzle).map((cycle) => follow(puzzle, cycle)?.length ?? Infinity));
    if (length >= LENGTH.least && length <= LENGTH.most) return puzzle;
  }
}

export function stagesPractice({ id }: PourPuzzle): PourPuzzle {
  return new Random(id).pick(THIRDS.map(inThirds).filter((other) => other.id !== id));
}
