import { positionAfter } from '../../../core/moves';
import type { Move } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';
import type { Cycle } from './cycle';

export interface RunningSum {
  readonly fills: number;
  readonly returns: number;
  /** In the two measures together. */
  readonly held: number;
}

/** The measures hold (fills × first) − (returns × second). Null once that is untrue, as after a fill that ran short. */
export function runningSum(
  puzzle: PourPuzzle,
  { spots: [, first, second] }: Cycle,
  moves: readonly Move[],
): RunningSum | null {
  const { vessels } = puzzle.setup;
  const fills = moves.filter(({ from, to }) => to === first && from !== second).length;
  const returns = moves.filter(({ from, to }) => from === second && to !== first).length;
  const position = positionAfter(puzzle, moves, moves.length);
  const held = position[first] + position[second];
  return held === fills * vessels[first].capacity - returns * vessels[second].capacity
    ? { fills, returns, held }
    : null;
}
