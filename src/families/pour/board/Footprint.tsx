import { AnimatePresence } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import { Appearing } from '../../../ui/board/Appearing';
import type { Stand } from './layout';

/** How far a vessel rises when it is picked up. */
export const LIFT = 12;

interface Props {
  readonly stand: Stand;
  readonly hasShadow: boolean;
  readonly isTarget: boolean;
  readonly isLifted: boolean;
}

/** What stays at a piece's place on the shelf: its shadow, and the signs of a choice. */
export const Footprint = memo(function Footprint({ stand, hasShadow, isTarget, isLifted }: Props): ReactNode {
  const { foot, width, height } = stand;
  const outline = (className: string, above: number): ReactNode => (
    <Appearing key={className}>
      <rect
        className={className}
        x={foot.x - width / 2 - 4}
        y={foot.y - height - above}
        width={width + 8}
        height={height + above}
        rx="9"
      />
    </Appearing>
  );
  return (
    <>
      {hasShadow && <ellipse className="footprint" cx={foot.x} cy={foot.y + 2} rx={width * 0.54} ry="4" />}
      <AnimatePresence>
        {isTarget && outline('target', 8)}
        {isLifted && outline('in-hand', LIFT + 6)}
      </AnimatePresence>
    </>
  );
});
