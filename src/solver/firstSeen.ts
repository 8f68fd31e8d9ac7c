import type { FirstSeen } from '../core/method';
import type { Puzzle } from '../core/puzzle';
import { searchForward } from './forward';
import type { Search } from './search';

const MOST_SEARCHED = 100_000;

/** Searches on through the goal. */
export function* firstSeen(puzzle: Puzzle): Search<FirstSeen> {
  const { positions, depths, complete } = yield* searchForward(puzzle, { cap: MOST_SEARCHED, pastGoal: true });
  const fewest = new Map<number, number>();
  for (const [node, position] of positions.entries()) {
    for (const value of position) if (!fewest.has(value)) fewest.set(value, depths[node]);
  }
  return { fewest, complete };
}
