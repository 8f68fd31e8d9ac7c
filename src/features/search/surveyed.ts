import type { Position } from '../../core/puzzle';
import type { Survey } from '../../solver/survey';
import type { Trace } from '../../solver/trace';

export function positionOf({ values, parents }: Survey | Trace, node: number): Position {
  const length = values.length / parents.length;
  return [...values.subarray(node * length, (node + 1) * length)];
}

export function layerCount({ layerStarts }: Survey): number {
  return layerStarts.length - 1;
}

export function layerSize({ layerStarts }: Survey, layer: number): number {
  return layerStarts[layer + 1] - layerStarts[layer];
}
