// A recorded search laid out as a tree, and where that search stands at each step.
import { clamp, sum } from '../../core/numbers';
import { legalMoves, type Move, type Puzzle } from '../../core/puzzle';
import type { Trace } from '../../solver/trace';
import { positionOf } from './surveyed';

/** A repeat is drawn at this share of a position's size. */
export const REPEAT_SIZE = 0.62;

export interface Tree extends Trace {
  /** Each node's layer, and its distance from the middle of that layer, counted in positions. */
  readonly depths: number[];
  readonly offsets: Float32Array;
  /** Once each node has been added: how deep and wide the tree is, and how many of its nodes are not repeats. */
  readonly deepest: number[];
  readonly widest: number[];
  readonly reached: number[];
  /** The nodes that are not repeats. */
  readonly distinct: number[];
  /** From the first goal back to the start; empty if no goal was recorded. */
  readonly route: number[];
}

/** The nodes from this one back to the start. */
export function ancestry({ parents }: Trace, node: number): number[] {
  const nodes = [];
  for (let ancestor = node; ancestor >= 0; ancestor = parents[ancestor]) nodes.push(ancestor);
  return nodes;
}

export function moveTo(puzzle: Puzzle, trace: Trace, node: number): Move {
  return legalMoves(puzzle, positionOf(trace, trace.parents[node]))[trace.choices[node]];
}

/**
 * Puts each node as near to its parent as its neighbours allow, in a tree no wider than its fullest layer so far.
 * A "tidy" layout would keep room from the outset for all that grows later, so its first layers could not be read.
 */
export function layOut(trace: Trace): Tree {
  const { parents, fates } = trace;
  const depths: number[] = [];
  const layers: number[][] = [];
  for (const [node, parent] of parents.entries()) {
    depths.push(parent < 0 ? 0 : depths[parent] + 1);
    layers[depths[node]] ??= [];
    layers[depths[node]].push(node);
  }

  const offsets = new Float32Array(parents.length);
  const sizeOf = (node: number): number => (fates[node] === 'repeat' ? REPEAT_SIZE : 1);
  let room = 0;
  for (const layer of layers.slice(1)) {
    const width = sum(layer.map(sizeOf));
    room = Math.max(room, width);
    // Each node has a place in the layer packed tight, and a shift from there that would bring it under its parent.
    let end = 0;
    const packed = layer.map((node) => {
      end += sizeOf(node);
      return end - sizeOf(node) / 2;
    });
    const shifts = nearestRising(layer.map((node, index) => offsets[parents[node]] - packed[index]));
    for (const [index, node] of layer.entries())
      offsets[node] = packed[index] + clamp(shifts[index], -room / 2, room / 2 - width);
  }

  const [deepest, widest, reached] = [[0], [1], [1]];
  for (let node = 1; node < parents.length; node++) {
    deepest.push(Math.max(deepest[node - 1], depths[node]));
    widest.push(Math.max(widest[node - 1], 2 * Math.abs(offsets[node]) + sizeOf(node)));
    reached.push(reached[node - 1] + Number(fates[node] !== 'repeat'));
  }
  const distinct = [...fates.keys()].filter((node) => fates[node] !== 'repeat');
  const route = ancestry(trace, fates.indexOf('goal'));
  return { ...trace, depths, offsets, deepest, widest, reached, distinct, route };
}

/** The closest list that never falls: each run of values that would fall is replaced by its mean. */
function nearestRising(values: readonly number[]): number[] {
  const runs: { mean: number; length: number }[] = [];
  for (const value of values) {
    let run = { mean: value, length: 1 };
    for (let last = runs.at(-1); last && last.mean > run.mean; last = runs.at(-1)) {
      const length = last.length + run.length;
      run = { mean: (last.mean * last.length + run.mean * run.length) / length, length };
      runs.pop();
    }
    runs.push(run);
  }
  return runs.flatMap(({ mean, length }) => Array<number>(length).fill(mean));
}

export interface Moment {
  /** The last node added. */
  readonly newest: number;
  /** The position whose moves are being tried, or the one that the way back has come to. */
  readonly atWork: number;
  /** The nodes to pick out: the way from the start to the newest, or as much as has been traced back. */
  readonly path: readonly number[];
  readonly isOver: boolean;
}

/** Each step adds one node. `traced` is how much of the way back has been followed since the last, from 0 to 1. */
export function momentOf(tree: Tree, step: number, traced: number): Moment {
  const newest = Math.min(step, tree.parents.length - 1);
  const isOver = newest === tree.parents.length - 1;
  // A search that ends without a goal has no route to show.
  if (isOver && tree.route.length === 0) return { newest, isOver, atWork: 0, path: [] };
  const isTracing = traced > 0 && tree.route.length > 0;
  if (!isTracing) return { newest, isOver, atWork: Math.max(0, tree.parents[newest]), path: ancestry(tree, newest) };
  const path = tree.route.slice(0, 1 + Math.round(traced * (tree.route.length - 1)));
  return { newest, isOver, atWork: path[path.length - 1], path };
}

/** The queue from its front or the stack from its top, as far as `most` positions, and its whole length. */
export function waitingAt(tree: Tree, newest: number, most: number): { nodes: number[]; count: number } {
  const { strategy, parents, fates, reached, solutions, isAllRecorded, isCutShort } = tree;
  const stoppedAtGoal = solutions > 0 && (strategy === 'breadth' || strategy === 'depth');
  if (newest === parents.length - 1 && isAllRecorded && !isCutShort && !stoppedAtGoal) return { nodes: [], count: 0 };
  if (strategy !== 'breadth') {
    const stack = ancestry(tree, fates[newest] === 'new' ? newest : parents[newest]);
    return { nodes: stack.slice(0, most), count: stack.length };
  }
  const nodes = [];
  for (let node = parents[newest] + 1; node <= newest && nodes.length < most; node++)
    if (fates[node] === 'new') nodes.push(node);
  return { nodes, count: reached[newest] - (reached[parents[newest]] ?? 0) - Number(fates[newest] === 'goal') };
}
