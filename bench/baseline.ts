import { legalMoves, type Puzzle, positionKey } from '../src/core/puzzle';

/**
 * The textbook way to the same table: a breadth-first search over a Map with string keys that notes each move's
 * reverse, and a second one back from the goals. It uses the game's own rules.
 */
export function baselineDistances(puzzle: Puzzle): Map<string, number> {
  const predecessors = new Map<string, string[]>([[positionKey(puzzle.start), []]]);
  const distances = new Map<string, number>();
  const queue = [puzzle.start];
  for (const position of queue) {
    const key = positionKey(position);
    if (puzzle.isGoal(position)) distances.set(key, 0);
    for (const move of legalMoves(puzzle, position)) {
      const next = puzzle.apply(position, move);
      const nextKey = positionKey(next);
      const known = predecessors.get(nextKey);
      if (known) known.push(key);
      else {
        predecessors.set(nextKey, [key]);
        queue.push(next);
      }
    }
  }
  // A Map hands out what is added during the loop too, so it serves as its own queue.
  for (const [key, distance] of distances) {
    for (const predecessor of predecessors.get(key) ?? []) {
      if (!distances.has(predecessor)) distances.set(predecessor, distance + 1);
    }
  }
  return distances;
}
