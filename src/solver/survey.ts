import { MOST_SURVEYED } from '../core/limits';
import type { Puzzle } from '../core/puzzle';
import { edgesFrom, type SearchTree, searchForward } from './forward';
import { isPauseDue, type Search } from './search';

/** A breadth-first search, recorded for drawing. Nodes are numbered in the order found, layer after layer. */
export interface Survey {
  /** Each node's position, end to end. */
  readonly values: Int32Array;
  readonly parents: Int32Array;
  /** The first node of each layer, and last the number of nodes. */
  readonly layerStarts: number[];
  /** False where the puzzle has more layers than these. */
  readonly complete: boolean;
  /** The first goal found, or -1. */
  readonly goal: number;
  /** The nodes that lie on shortest solutions, and the moves between them as pairs of nodes. */
  readonly shortestNodes: number[];
  readonly shortestEdges: [number, number][];
}

export function* survey(puzzle: Puzzle): Search<Survey> {
  const tree = yield* searchForward(puzzle, { cap: MOST_SURVEYED });
  const { depths, complete } = tree;
  // A layer that the cap cut short would show a wrong count, so it goes.
  const size = complete ? depths.length : depths.indexOf(depths[depths.length - 1]);
  const positions = tree.positions.slice(0, size);
  const goal = positions.findIndex((position) => puzzle.isGoal(position));
  return {
    values: Int32Array.from(positions.flat()),
    parents: Int32Array.from(tree.parents.slice(0, size)),
    layerStarts: [...[...positions.keys()].filter((node) => depths[node] !== depths[node - 1]), size],
    complete,
    goal,
    ...(yield* traceShortest(puzzle, tree, goal)),
  };
}

/** Works back from the nearest goals: a node is on a shortest solution if it leads to one in the next layer. */
function* traceShortest(
  puzzle: Puzzle,
  tree: SearchTree,
  goal: number,
): Search<Pick<Survey, 'shortestNodes' | 'shortestEdges'>> {
  const { depths, positions } = tree;
  const nodes = new Set<number>();
  const shortestEdges: [number, number][] = [];
  for (let node = depths.lastIndexOf(depths[goal]); node >= 0; node--) {
    if (puzzle.isGoal(positions[node])) nodes.add(node);
    for (const edge of edgesFrom(puzzle, tree, node)) {
      if (!nodes.has(edge.node) || depths[edge.node] !== depths[node] + 1) continue;
      nodes.add(node);
      shortestEdges.push([node, edge.node]);
    }
    if (isPauseDue(node)) yield positions.length;
  }
  return { shortestNodes: [...nodes].reverse(), shortestEdges };
}
