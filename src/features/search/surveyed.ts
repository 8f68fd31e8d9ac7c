import { range } from '../../core/numbers';
import { type Move, type Position, type Puzzle, positionKey, samePosition } from '../../core/puzzle';
import type { Survey } from '../../solver/survey';

export function positionOf({ values, parents }: Survey, node: number): Position {
  const length = values.length / parents.length;
  return [...values.subarray(node * length, (node + 1) * length)];
}

/** The node of each position; undefined for one that lies beyond the survey. */
export function nodesAt(survey: Survey, positions: readonly Position[]): (number | undefined)[] {
  const nodeByKey = new Map(range(survey.parents.length).map((node) => [positionKey(positionOf(survey, node)), node]));
  return positions.map((position) => nodeByKey.get(positionKey(position)));
}

export function layerCount({ layerStarts }: Survey): number {
  return layerStarts.length - 1;
}

export function layerSize({ layerStarts }: Survey, layer: number): number {
  return layerStarts[layer + 1] - layerStarts[layer];
}

export function layerOf({ layerStarts }: Survey, node: number): number {
  return layerStarts.findLastIndex((start) => start <= node);
}

/** The nodes from this one back to the start. */
export function ancestry({ parents }: { readonly parents: ArrayLike<number> }, node: number): number[] {
  const nodes = [];
  for (let ancestor = node; ancestor >= 0; ancestor = parents[ancestor]) nodes.push(ancestor);
  return nodes;
}

export function movesTo(puzzle: Puzzle, survey: Survey, node: number): Move[] {
  const positions = ancestry(survey, node)
    .reverse()
    .map((ancestor) => positionOf(survey, ancestor));
  return positions
    .slice(1)
    .flatMap(
      (next, step) =>
        puzzle.moves(positions[step]).find((move) => samePosition(puzzle.apply(positions[step], move), next)) ?? [],
    );
}
