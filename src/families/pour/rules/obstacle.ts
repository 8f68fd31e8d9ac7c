import { sum } from '../../../core/numbers';
import type { NoteOf } from '../../../core/result';
import type { PourWords } from '../words/words';
import { formatAmount } from './amount';
import { commonFactor, type PourSetup, wantedAmounts } from './setup';

type Obstacle = NoteOf<PourWords['obstacles']>;

/** A simple reason why no sequence of moves reaches the goal, if there is one. */
export function findObstacle(setup: PourSetup): Obstacle | null {
  return tooMuch(setup) ?? wrongTotal(setup) ?? offTheFactor(setup) ?? noneEmptyOrFull(setup);
}

function descending(values: readonly number[]): number[] {
  return values.toSorted((one, other) => other - one);
}

function capacitiesOf({ vessels }: PourSetup): number[] {
  return vessels.map((vessel) => vessel.capacity);
}

function tooMuch(setup: PourSetup): Obstacle | null {
  const { goal } = setup;
  const capacities = capacitiesOf(setup);
  if (goal.kind === 'sum') {
    const room = sum(capacities);
    return goal.total > room ? ['overAllVessels', formatAmount(goal.total), formatAmount(room)] : null;
  }
  if (goal.amounts.length > capacities.length) return ['tooFewVessels', goal.amounts.length, capacities.length];
  const wanted = goal.kind === 'any' ? descending(goal.amounts) : goal.amounts.map((amount) => amount ?? 0);
  const room = goal.kind === 'any' ? descending(capacities) : capacities;
  const over = wanted.findIndex((amount, vessel) => amount > room[vessel]);
  return over < 0 ? null : ['overCapacity', formatAmount(wanted[over]), formatAmount(room[over])];
}

/** The most that the vessels which the goal leaves free could hold. */
function freeRoom(setup: PourSetup): number {
  const { goal } = setup;
  const capacities = capacitiesOf(setup);
  if (goal.kind === 'sum') return 0;
  if (goal.kind === 'each') return sum(capacities.filter((_, vessel) => goal.amounts[vessel] === null));
  return sum(descending(capacities).slice(0, capacities.length - goal.amounts.length));
}

function wrongTotal(setup: PourSetup): Obstacle | null {
  const total = sum(setup.start);
  const least = sum(wantedAmounts(setup.goal));
  const most = least + freeRoom(setup);
  if (!setup.tap && least > total) return ['totalTooSmall', formatAmount(total), formatAmount(least)];
  if (!setup.drain && most < total) return ['totalTooLarge', formatAmount(total), formatAmount(most)];
  return null;
}

function offTheFactor(setup: PourSetup): Obstacle | null {
  const factor = commonFactor(setup);
  const stray = wantedAmounts(setup.goal).find((amount) => amount % factor !== 0);
  return stray === undefined ? null : ['commonFactor', formatAmount(factor), formatAmount(stray)];
}

function noneEmptyOrFull(setup: PourSetup): Obstacle | null {
  const { goal, start, tap, drain } = setup;
  const capacities = capacitiesOf(setup);
  const named = wantedAmounts(goal);
  // Where no oil comes or goes, one vessel that the goal leaves free must hold the rest.
  const free = capacities.length - named.length;
  if (goal.kind === 'sum' || free > (tap || drain ? 0 : 1)) return null;
  const rest = sum(start) - sum(named);
  const wanted = capacities.map((_, vessel) => goal.amounts[vessel] ?? rest);
  const fills = (amount: number, vessel: number): boolean =>
    goal.kind === 'any' ? capacities.includes(amount) : capacities[vessel] === amount;
  return wanted.some((amount, vessel) => amount === 0 || fills(amount, vessel)) ? null : ['noneEmptyOrFull'];
}
