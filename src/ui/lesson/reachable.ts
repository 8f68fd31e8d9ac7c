import { type Position, type Puzzle, positionKey } from '../../core/puzzle';

/** This is found on the page, and no reason that rests on more positions is one that a person could check. */
const MOST_POSITIONS = 3000;

/** Every position that can be reached without passing through one that is ruled out. Null if there are too many. */
export function reachable(puzzle: Puzzle, isRuledOut?: (position: Position) => boolean): Position[] | null {
  const found = new Map([[positionKey(puzzle.start), puzzle.start]]);
  for (const position of found.values()) {
    if (found.size > MOST_POSITIONS) return null;
    for (const move of puzzle.moves(position)) {
      const next = puzzle.apply(position, move);
      if (!isRuledOut?.(next)) found.set(positionKey(next), next);
    }
  }
  return [...found.values()];
}
