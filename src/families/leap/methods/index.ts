import { type Methods, type Rule, type Way, waysBy } from '../../../core/method';
import type { LeapPuzzle } from '../rules/puzzle';
import { columnRules } from './column';
import { noJamRules } from './noJam';
import { rowRules } from './row';
import { sweeps } from './sweep';

export const RULES_OF: Record<string, (puzzle: LeapPuzzle) => Rule[]> = {
  row: rowRules,
  sweep: sweeps,
  'no-jam': noJamRules,
  column: columnRules,
};

/** The first method that wins is the one to teach. */
export function waysOf(puzzle: LeapPuzzle): Way[] {
  for (const rulesOf of Object.values(RULES_OF)) {
    const ways = waysBy(puzzle, rulesOf(puzzle));
    if (ways.length > 0) return ways;
  }
  return [];
}

export default { waysOf } satisfies Methods<LeapPuzzle>;
