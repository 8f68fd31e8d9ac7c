import type { Puzzle } from '../core/puzzle';
import { familyOf } from '../families';
import { chooseStrategy } from '../solver/strategies';
import type { Strategy } from '../solver/strategy';

/** Brings a puzzle's family to the solver, which knows none. */
export function strategyFor(puzzle: Puzzle): Strategy {
  return chooseStrategy(puzzle, familyOf(puzzle));
}
