import type { Answer } from '../core/answer';
import type { Puzzle } from '../core/puzzle';
import type { StateSpace } from '../core/space';
import { type Distances, positionLimit, searchBackward } from './backward';
import { searchForward } from './forward';
import { Guide } from './guide';
import { isPauseDue, type Search } from './search';
import { spaceOfTree } from './treeSpace';

/** Small enough that a forward search gives up within a second. */
const FORWARD_CAP = 100_000;

export interface Solved {
  readonly answer: Answer;
  readonly guide: Guide;
}

/** `space` is null where the puzzle's indexes would pass 2^53. */
export function* solve(puzzle: Puzzle, space: StateSpace | null): Search<Solved> {
  const unsearched = (answer: Answer): Solved => ({ answer, guide: new Guide(puzzle, null) });
  if (puzzle.isGoal(puzzle.start)) return unsearched({ kind: 'solvable', optimal: 0, solutions: 1n });
  if (puzzle.obstacle) return unsearched({ kind: 'impossible', searched: 0 });

  const distances = (space && (yield* searchBackward(space))) ?? (yield* searchReachableOnly(puzzle));
  if (!distances) return unsearched({ kind: 'tooLarge', limit: positionLimit(space) });

  const guide = new Guide(puzzle, distances);
  const optimal = guide.distance(puzzle.start);
  if (optimal === null) {
    // "Every position that you can reach" means more to a player than the backward count.
    const reachable = yield* searchForward(puzzle, { cap: FORWARD_CAP });
    const searched = reachable.positions.length + (reachable.complete ? 0 : distances.size);
    return { answer: { kind: 'impossible', searched }, guide };
  }
  const solutions = yield* countSolutions(guide, distances, optimal);
  return { answer: { kind: 'solvable', optimal, solutions }, guide };
}

/** A puzzle that looks too large may still have few positions within reach of its start. */
function* searchReachableOnly(puzzle: Puzzle): Search<Distances | null> {
  const tree = yield* searchForward(puzzle, { cap: FORWARD_CAP });
  return tree.complete ? yield* searchBackward(yield* spaceOfTree(puzzle, tree)) : null;
}

/** Carries the number of ways to each position along best moves, one layer at a time. */
function* countSolutions(guide: Guide, { space, size }: Distances, optimal: number): Search<bigint> {
  const { puzzle } = guide;
  let layer = new Map([[space.indexOf(puzzle.start), 1n]]);
  let visited = 0;
  for (let step = 0; step < optimal; step++) {
    const nextLayer = new Map<number, bigint>();
    for (const [index, ways] of layer) {
      const position = space.positionAt(index);
      for (const move of guide.bestMoves(position)) {
        const next = space.indexOf(puzzle.apply(position, move));
        nextLayer.set(next, (nextLayer.get(next) ?? 0n) + ways);
      }
      if (isPauseDue(++visited)) yield size;
    }
    layer = nextLayer;
  }
  return [...layer.values()].reduce((total, ways) => total + ways, 0n);
}
