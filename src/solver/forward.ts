import { legalMoves, type Move, type Position, type Puzzle, positionKey } from '../core/puzzle';
import { isPauseDue, type Search } from './search';

/** Positions numbered in the order that a breadth-first search meets them. Node 0 is where it began. */
export interface SearchTree {
  readonly positions: Position[];
  readonly depths: number[];
  /** The node from which each was first reached; -1 for node 0. */
  readonly parents: number[];
  readonly nodeByKey: Map<string, number>;
  /** Whether it holds every reachable position. */
  complete: boolean;
}

export interface ForwardOptions {
  readonly cap: number;
  readonly from?: Position;
  /** Stop as soon as the position with this key is found; it is then the last node. */
  readonly until?: string;
  /** Search on through the goal, as when looking for a new one. */
  readonly pastGoal?: boolean;
}

/** Plain breadth-first search, which needs nothing but the rules. */
export function* searchForward(puzzle: Puzzle, options: ForwardOptions): Search<SearchTree> {
  const { cap, from = puzzle.start, until, pastGoal } = options;
  const tree: SearchTree = {
    positions: [from],
    depths: [0],
    parents: [-1],
    nodeByKey: new Map([[positionKey(from), 0]]),
    complete: false,
  };
  for (const [node, position] of tree.positions.entries()) {
    for (const move of pastGoal ? puzzle.moves(position) : legalMoves(puzzle, position)) {
      const next = puzzle.apply(position, move);
      const key = positionKey(next);
      if (tree.nodeByKey.has(key)) continue;
      if (tree.positions.length >= cap) return tree;
      tree.nodeByKey.set(key, tree.positions.length);
      tree.positions.push(next);
      tree.depths.push(tree.depths[node] + 1);
      tree.parents.push(node);
      if (key === until) return tree;
    }
    if (isPauseDue(node)) yield tree.positions.length;
  }
  tree.complete = true;
  return tree;
}

export interface Edge {
  readonly move: Move;
  readonly node: number;
}

/** The legal moves from a node that lead to a node of the tree. */
export function edgesFrom(puzzle: Puzzle, tree: SearchTree, from: number): Edge[] {
  const position = tree.positions[from];
  return legalMoves(puzzle, position).flatMap((move) => {
    const node = tree.nodeByKey.get(positionKey(puzzle.apply(position, move)));
    return node === undefined ? [] : [{ move, node }];
  });
}

/** The moves by which the search first came to a node. */
export function routeTo(puzzle: Puzzle, tree: SearchTree, target: number): Move[] {
  const moves: Move[] = [];
  for (let node = target; node > 0; node = tree.parents[node]) {
    const edges = edgesFrom(puzzle, tree, tree.parents[node]);
    moves.push(...edges.filter((edge) => edge.node === node).map((edge) => edge.move));
  }
  return moves.reverse();
}
