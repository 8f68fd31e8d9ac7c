import { gcd } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';

export interface Vessel {
  /** For a drinker, the share. */
  readonly capacity: number;
  readonly drinker: boolean;
}

export type Goal =
  | { readonly kind: 'each'; readonly amounts: readonly (number | null)[] }
  | { readonly kind: 'any'; readonly amounts: readonly number[] }
  | { readonly kind: 'sum'; readonly total: number };

/** Everything that a pour id says. */
export interface PourSetup {
  readonly vessels: readonly Vessel[];
  readonly start: Position;
  readonly goal: Goal;
  readonly tap: boolean;
  readonly drain: boolean;
}

export const FEWEST_VESSELS = 2;
export const MOST_VESSELS = 8;
export const POUR_OPTIONS = ['tap', 'drain'] as const;

/** The amounts that a goal names. */
export function wantedAmounts(goal: Goal): number[] {
  return goal.kind === 'sum' ? [goal.total] : goal.amounts.flatMap((amount) => amount ?? []);
}

/** Every amount that can ever stand in a vessel is a multiple of this. Drinkers cut no pour short. */
export function commonFactor({ vessels, start }: PourSetup): number {
  const capacities = vessels.filter((vessel) => !vessel.drinker).map((vessel) => vessel.capacity);
  return [...capacities, ...start].reduce(gcd, 0) || 1;
}

/** The one large vessel that the oil is shared out from, which is drawn and named as a tub. */
export function isTub({ vessels, tap }: PourSetup, vessel: number): boolean {
  const { capacity, drinker } = vessels[vessel];
  return !tap && !drinker && vessels.every((other, index) => index === vessel || other.capacity < capacity);
}

/** What a blank start means: the first of the largest vessels is full, or with a tap all are empty. */
export function usualStart(vessels: readonly Vessel[], tap: boolean): number[] {
  const sizes = vessels.map(({ capacity, drinker }) => (drinker ? 0 : capacity));
  const largest = sizes.indexOf(Math.max(...sizes));
  return vessels.map(({ capacity }, vessel) => (vessel === largest && !tap ? capacity : 0));
}
