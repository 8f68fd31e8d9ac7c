import type { ReactNode } from 'react';
import type { Stand } from './layout';

/** How far a vessel rises when it is picked up. */
export const LIFT = 12;

interface Props {
  readonly stand: Stand;
  readonly hasFootprint: boolean;
  readonly isTarget: boolean;
  readonly isLifted: boolean;
}

/** What stays at a piece's place on the shelf: its shadow, and the signs of a choice. */
export function Marks({ stand, hasFootprint, isTarget, isLifted }: Props): ReactNode {
  const { foot, width, height } = stand;
  const outline = (className: string, above: number): ReactNode => (
    <rect
      className={`appears ${className}`}
      x={foot.x - width / 2 - 4}
      y={foot.y - height - above}
      width={width + 8}
      height={height + above}
      rx="9"
    />
  );
  return (
    <>
      {hasFootprint && <ellipse className="footprint" cx={foot.x} cy={foot.y + 2} rx={width * 0.54} ry="4" />}
      {isTarget && outline('target', 8)}
      {isLifted && outline('in-hand', LIFT + 6)}
    </>
  );
}
