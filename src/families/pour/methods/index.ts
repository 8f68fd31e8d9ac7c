import { type Methods, type Way, waysBy } from '../../../core/method';
import type { Position } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';
import { directionsOf } from './cycle';
import { shareOut } from './shares';

/** The cycle where there are just a store and two measures; otherwise one share at a time. */
export function waysOf(puzzle: PourPuzzle, from: Position = puzzle.start): Way[] {
  if (puzzle.obstacle) return [];
  const byCycle = waysBy(puzzle, directionsOf(puzzle), from);
  if (byCycle.length > 0) return byCycle;
  const turns = shareOut(puzzle, from);
  return turns ? [{ method: 'shares', turns }] : [];
}

/** Vessels can stand in for each other if they are alike and the goal asks the same of them. */
export function kindsOf({ setup: { vessels, goal } }: PourPuzzle): number[] {
  const labels = vessels.map(
    ({ capacity, drinker }, vessel) => `${capacity} ${drinker} ${goal.kind === 'each' && goal.amounts[vessel]}`,
  );
  return labels.map((label) => labels.indexOf(label));
}

export default { waysOf } satisfies Methods<PourPuzzle>;
