import { gcd, range } from '../../../core/numbers';
import type { Random } from '../../../core/random';
import type { Recipe, Recipes } from '../../../core/recipe';
import { UNIT } from '../rules/amount';
import { PourPuzzle } from '../rules/puzzle';
import type { Goal, Vessel } from '../rules/setup';
import { usualStart, wantedAmounts } from '../rules/setup';

function vesselsOf(sizes: readonly number[], drinker = false): Vessel[] {
  return sizes.map((size) => ({ capacity: size * UNIT, drinker }));
}

function puzzleWith(vessels: readonly Vessel[], goal: Goal, tap = false): PourPuzzle {
  return new PourPuzzle({ vessels, start: usualStart(vessels, tap), goal, tap, drain: tap });
}

/** Different sizes, the largest first. With a common factor they would be a smaller puzzle in disguise. */
function measures(random: Random, count: number, largest: number): number[] {
  const sizes = random.shuffled(range(largest + 1).slice(2)).slice(0, count);
  return sizes.reduce(gcd) > 1 ? measures(random, count, largest) : sizes.sort((one, other) => other - one);
}

function anyAmountBelow(random: Random, limit: number): Goal {
  return { kind: 'any', amounts: [random.between(1, limit - 1) * UNIT] };
}

function amountFromTub(count: number, largestTub: number): Recipe {
  return (random) => {
    const tub = random.between(count + 5, largestTub);
    const sizes = measures(random, count, tub - 1);
    return puzzleWith(vesselsOf([tub, ...sizes]), anyAmountBelow(random, sizes[0]));
  };
}

function amountFromTap(largest: number): Recipe {
  return (random) => {
    const sizes = measures(random, 2, largest);
    return puzzleWith(vesselsOf(sizes), anyAmountBelow(random, sizes[0]), true);
  };
}

/** Where just so many vessels can hold a share, each is marked with it. Otherwise any of them will do. */
function equalShares(shares: number, count: number, largestShare: number): Recipe {
  return (random) => {
    const share = random.between(3, largestShare);
    const sizes = [share * shares, ...measures(random, count, Math.min(share * shares - 1, share * 2 + 1))];
    const amounts = sizes.map((size) => (size < share ? 0 : share * UNIT));
    const goal: Goal =
      amounts.filter(Boolean).length === shares
        ? { kind: 'each', amounts }
        : { kind: 'any', amounts: range(shares).map(() => share * UNIT) };
    return puzzleWith(vesselsOf(sizes), goal);
  };
}

function sharesForGuests(guests: number): Recipe {
  return (random) => {
    const share = random.between(3, 7);
    const jugs = vesselsOf([share * guests, ...measures(random, 2, share * 2 - 1)]);
    const drinkers = vesselsOf(Array(guests).fill(share), true);
    const amounts = [...jugs.map(() => 0), ...drinkers.map(({ capacity }) => capacity)];
    return puzzleWith([...jugs, ...drinkers], { kind: 'each', amounts });
  };
}

/** Two different amounts at once, from a tub and three measures. */
function twoAmounts(largestTub: number): Recipe {
  return (random) => {
    const tub = random.between(10, largestTub);
    const sizes = measures(random, 3, tub - 1);
    const amounts = random.shuffled(range(sizes[0]).slice(1)).slice(0, 2);
    const goal: Goal = { kind: 'any', amounts: amounts.sort((one, other) => one - other).map((one) => one * UNIT) };
    return puzzleWith(vesselsOf([tub, ...sizes]), goal);
  };
}

function kindOf({ setup: { vessels, goal } }: PourPuzzle): string {
  if (vessels.some(({ drinker }) => drinker)) return 'guests';
  const wanted = wantedAmounts(goal).filter((amount) => amount > 0);
  return wanted.length > 1 && new Set(wanted).size === 1 ? 'shares' : 'amounts';
}

export const POUR_RECIPES: Recipes<PourPuzzle> = {
  kindOf,
  easy: [amountFromTub(2, 16), amountFromTub(2, 20), equalShares(2, 2, 12), equalShares(3, 3, 7)],
  medium: [
    amountFromTub(2, 24),
    amountFromTap(17),
    equalShares(2, 2, 14),
    equalShares(2, 3, 15),
    equalShares(3, 3, 12),
    sharesForGuests(3),
    twoAmounts(16),
  ],
  hard: [equalShares(2, 3, 14), equalShares(3, 3, 13), equalShares(4, 4, 7), sharesForGuests(3), twoAmounts(30)],
};
