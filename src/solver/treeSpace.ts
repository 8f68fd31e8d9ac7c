import { type Puzzle, positionKey } from '../core/puzzle';
import type { StateSpace } from '../core/space';
import { edgesFrom, type SearchTree } from './forward';
import { isPauseDue, type Search } from './search';

/** A state space of just the positions that a complete forward search found. */
export function* spaceOfTree(puzzle: Puzzle, tree: SearchTree): Search<StateSpace> {
  const { positions } = tree;
  const predecessors = positions.map((): number[] => []);
  for (const node of positions.keys()) {
    for (const edge of edgesFrom(puzzle, tree, node)) predecessors[edge.node].push(node);
    if (isPauseDue(node)) yield positions.length;
  }
  return {
    indexCount: positions.length,
    positionBound: positions.length,
    indexOf(position) {
      const node = tree.nodeByKey.get(positionKey(position));
      if (node === undefined) throw new Error(`${puzzle.format(position)} cannot be reached in ${puzzle.id}`);
      return node;
    },
    positionAt: (index) => positions[index],
    goals: () => [...positions.keys()].filter((node) => puzzle.isGoal(positions[node])),
    forEachPredecessor(index, visit) {
      for (const predecessor of predecessors[index]) visit(predecessor);
    },
  };
}
