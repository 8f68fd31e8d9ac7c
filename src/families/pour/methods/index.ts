import { type Methods, type Way, waysBy } from '../../../core/method';
import type { PourPuzzle } from '../rules/puzzle';
import { directionsOf } from './cycle';
import { shareOut } from './shares';

/** The cycle where there are just a store and two measures; otherwise one share at a time. */
export function waysOf(puzzle: PourPuzzle): Way[] {
  if (puzzle.obstacle) return [];
  const byCycle = waysBy(puzzle, directionsOf(puzzle));
  if (byCycle.length > 0) return byCycle;
  const turns = shareOut(puzzle);
  return turns ? [{ method: 'shares', turns }] : [];
}

export default { waysOf } satisfies Methods<PourPuzzle>;
