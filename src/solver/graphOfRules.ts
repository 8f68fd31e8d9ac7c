import type { Graph } from '../core/graph';
import type { Puzzle } from '../core/puzzle';

const MOST_POSITIONS = 2_000_000;

/** The graph for a family that offers none. A position is its own key, and the rules list its neighbours. */
export function graphOfRules(puzzle: Puzzle): Graph {
  return {
    keyLength: puzzle.start.length,
    symmetries: 1,
    limit: MOST_POSITIONS,
    keyOf: (position) => Int32Array.from(position),
    forward(key, visit) {
      const position = [...key];
      for (const move of puzzle.moves(position)) {
        const wantsMore = visit(Int32Array.from(puzzle.apply(position, move)));
        if (!wantsMore) return;
      }
    },
    goal: (key) => puzzle.isGoal([...key]),
  };
}
