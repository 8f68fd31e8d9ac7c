// The choices of "one share at a time": which vessel keeps the next share, and which sum makes it. All is arithmetic.
import { sum } from '../../../core/numbers';
import type { Position, Spot } from '../../../core/puzzle';
import { type PourSetup, wantedAmounts } from '../rules/setup';
import { type Sum, sumOfOne, sumOfThree, sumOfTwo, termsOf } from './sums';

/** The puzzle that is left once some shares are in their places. */
export interface Rest {
  readonly setup: PourSetup;
  /** Where the measures are filled from. */
  readonly store: Spot;
  readonly vessels: readonly number[];
  readonly shares: readonly number[];
  /** The oil that is not yet shared out. */
  readonly supply: number;
}

/** A share, and the vessel that is to keep it. */
export interface Placing {
  readonly share: number;
  readonly home: number;
}

export interface Plan extends Placing {
  readonly sum: Sum;
  /** The measure that is filled, and those that it is poured into: the cycle's second, after any that is used once. */
  readonly first: number;
  readonly seconds: readonly number[];
}

function without<Item>(items: readonly Item[], item: Item): Item[] {
  return items.toSpliced(items.indexOf(item), 1);
}

export function restAfter(rest: Rest, { share, home }: Placing): Rest {
  const { vessels, shares, supply } = rest;
  return { ...rest, vessels: without(vessels, home), shares: without(shares, share), supply: supply - share };
}

/** A share that already stands in a vessel where it may stay is taken as placed. */
export function restAt(setup: PourSetup, position: Position): Rest {
  const { goal, tap, start } = setup;
  let rest: Rest = {
    setup,
    store: tap ? 'tap' : start.indexOf(Math.max(...start)),
    vessels: [...start.keys()],
    shares: wantedAmounts(goal).filter((amount) => amount > 0),
    supply: tap ? Infinity : sum(position),
  };
  for (const [home, share] of position.entries()) {
    if (home !== rest.store && homesFor(rest, share).includes(home)) rest = restAfter(rest, { share, home });
  }
  return rest;
}

/** The last share needs none, since it is all that is left. */
export function needsSum({ shares, supply }: Rest): boolean {
  return shares.length > 0 && shares[0] !== supply;
}

export function measuresOf({ setup, store, vessels }: Rest): number[] {
  return vessels.filter((vessel) => vessel !== store && !setup.vessels[vessel].drinker);
}

export function homesFor({ setup, vessels, shares }: Rest, share: number): number[] {
  const { goal } = setup;
  const mayKeep = (vessel: number): boolean =>
    goal.kind === 'each' ? goal.amounts[vessel] === share : setup.vessels[vessel].capacity >= share;
  return shares.includes(share) ? vessels.filter(mayKeep) : [];
}

function plansFor(rest: Rest, { share, home }: Placing): Plan[] {
  const measures = measuresOf(rest);
  const sizeOf = (vessel: number): number => rest.setup.vessels[vessel].capacity;
  return measures.flatMap((first) => {
    const [size, others] = [sizeOf(first), without(measures, first)];
    const plan = (sum: Sum | null, ...seconds: number[]): Plan[] => (sum ? [{ share, home, sum, first, seconds }] : []);
    return [
      // A drinker can be served one measure after another, but gives nothing back.
      ...(measures.includes(home) ? [] : plan(sumOfOne(share, size), home)),
      ...others.flatMap((second) => [
        ...plan(sumOfTwo(share, size, sizeOf(second), rest.supply), second),
        ...without(others, second).flatMap((once) =>
          plan(sumOfThree(share, size, sizeOf(once), sizeOf(second), rest.supply), once, second),
        ),
      ]),
    ];
  });
}

/** Each share that some sum makes now, with each vessel that may keep it. The store keeps only the last. */
export function placingsOf(rest: Rest): Placing[] {
  return [...new Set(rest.shares)]
    .flatMap((share) => homesFor(rest, share).map((home) => ({ share, home })))
    .filter((placing) => placing.home !== rest.store && plansFor(rest, placing).length > 0);
}

/** The check that a person makes: once this share is kept, can the vessels that are left still make the next? */
export function sparesNext(rest: Rest, placing: Placing): boolean {
  const after = restAfter(rest, placing);
  return !needsSum(after) || placingsOf(after).length > 0;
}

/** The plans for these placings, shortest sum first. Of equal sums, one that ends in the share's own vessel saves a pour. */
export function plansOf(rest: Rest, placings: readonly Placing[]): Plan[] {
  const carries = ({ home, first, seconds }: Plan): number => Number(home !== first && home !== seconds.at(-1));
  return placings
    .flatMap((placing) => plansFor(rest, placing))
    .sort((one, other) => termsOf(one.sum) - termsOf(other.sum) || carries(one) - carries(other));
}
