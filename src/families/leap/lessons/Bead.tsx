import type { ReactNode } from 'react';
import { BLACK, EMPTY, isNumbered, NO_PAD } from '../rules/setup';

export const BEAD_RADIUS = 10;

/** A cell of a diagram: a frog as a counter, or an empty pad as a dot. */
export function Bead({ cell, x, y }: { readonly cell: number; readonly x: number; readonly y: number }): ReactNode {
  if (cell === NO_PAD) return null;
  return (
    <g transform={`translate(${x} ${y})`}>
      {cell === EMPTY ? <circle r="2" /> : <circle r={BEAD_RADIUS} className={cell === BLACK ? 'black' : 'white'} />}
      {isNumbered(cell) && <text y="5">{cell}</text>}
    </g>
  );
}
