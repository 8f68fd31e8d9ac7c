import type { Puzzle } from '../core/puzzle';
import { engineFor } from '../families/engines';
import { spaceOf } from '../families/spaces';
import { chooseStrategy } from '../solver/strategies';
import type { Strategy } from '../solver/strategy';

/** Brings a family's view of its puzzle to the solver, which knows no family. */
export function strategyFor(puzzle: Puzzle): Strategy {
  return chooseStrategy(puzzle, spaceOf(puzzle), engineFor(puzzle.family));
}
