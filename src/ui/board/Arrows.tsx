import type { ReactNode } from 'react';
import { formatMove } from '../../core/moves';
import { clamp } from '../../core/numbers';
import type { Move } from '../../core/puzzle';
import type { Point } from '../geometry';
import type { Layout } from './view';

export interface Arrow {
  readonly move: Move;
  /** A mistake is dashed as well as red. */
  readonly tone: 'hint' | 'best' | 'mistake';
}

/** Bows upward, or sideways between spots that lie one above the other. */
function bend(from: Point, to: Point, width: number): Point {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const bow = clamp(Math.hypot(across, down) * 0.36, 36, width / 7);
  const middle = { x: from.x + across / 2, y: from.y + down / 2 };
  if (Math.abs(across) < Math.abs(down) * 0.5)
    return { x: middle.x + (middle.x < width / 2 ? bow : -bow) * 0.7, y: middle.y };
  return { x: middle.x, y: Math.max(4, Math.min(from.y, to.y) - bow) };
}

export function Arrows({ arrows, layout }: { readonly arrows: readonly Arrow[]; readonly layout: Layout }): ReactNode {
  return (
    <svg className="layer" aria-hidden="true">
      {arrows.map(({ move, tone }) => {
        const from = layout.placeOf(move.from).exit;
        const to = layout.placeOf(move.to).entry;
        const via = bend(from, to, layout.size.width);
        const curve = `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`;
        const heading = (Math.atan2(to.y - via.y, to.x - via.x) * 180) / Math.PI;
        return (
          <g key={tone + formatMove(move)} className={`arrow ${tone}`}>
            <path className="arrow-halo" d={curve} />
            <path className="arrow-line" d={curve} />
            <circle cx={from.x} cy={from.y} r="6" />
            <path
              className="arrow-head"
              d="M9 0-11-11-7 0l-4 11z"
              transform={`translate(${to.x} ${to.y}) rotate(${heading})`}
            />
          </g>
        );
      })}
    </svg>
  );
}
