import type { ReactNode } from 'react';
import type { Cost } from '../core/answer';

export function toneOf(cost: Cost): 'best' | 'costly' | 'dead' {
  if (cost === 'dead') return 'dead';
  return cost === 0 ? 'best' : 'costly';
}

const SHAPES = {
  best: 'M0-5a5 5 0 1 0 .01 0z',
  costly: 'M0-6.5 6.5 5h-13z',
  dead: 'm-6-3.5 2.5-2.5L0-2.5 3.5-6 6-3.5 2.5 0 6 3.5 3.5 6 0 2.5-3.5 6-6 3.5-2.5 0z',
};

/** A dot for a best move, a triangle for a costly one and a cross for a dead end, around the origin of an SVG. */
export function CostMark({ cost }: { readonly cost: Cost }): ReactNode {
  return <path fill="currentColor" d={SHAPES[toneOf(cost)]} />;
}
