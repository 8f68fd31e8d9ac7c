import { type Methods, type Way, waysBy } from '../../../core/method';
import type { Position } from '../../../core/puzzle';
import type { LeapPuzzle } from '../rules/puzzle';
import { columnRules } from './column';
import { noJamRules } from './noJam';
import { rowRules } from './row';
import { sweeps } from './sweep';

/** The first method that wins is the one to teach. */
export function waysOf(puzzle: LeapPuzzle, from?: Position): Way[] {
  for (const rulesOf of [rowRules, sweeps, noJamRules, columnRules]) {
    const ways = waysBy(puzzle, rulesOf(puzzle), from);
    if (ways.length > 0) return ways;
  }
  return [];
}

export default { waysOf } satisfies Methods<LeapPuzzle>;
