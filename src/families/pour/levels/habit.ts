import type { Move, Position } from '../../../core/puzzle';
import { cyclesOf } from '../methods/cycle';
import type { PourPuzzle } from '../rules/puzzle';

/** The cycle, larger measure first. Of many measures it takes the two largest. */
export function pourHabit(puzzle: PourPuzzle, position: Position): Move[] {
  const turn = cyclesOf(puzzle).at(0)?.next(position);
  return turn ? [turn.move] : [];
}
