import { m } from 'framer-motion';
import type { ReactNode } from 'react';
import type { Point } from '../geometry';
import { type Away, type Timing, useEntrance } from '../Motion';

interface Props {
  readonly at?: Point;
  /** Where it comes from, besides fading in. */
  readonly from?: Away;
  readonly timing?: Timing;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A part of a drawing that makes an entrance and, inside an `AnimatePresence`, fades away. */
export function Appearing({ at, from, timing = { duration: 0.15 }, className, children }: Props): ReactNode {
  const entrance = useEntrance({ opacity: 0, ...from }, timing);
  const { exit } = useEntrance({ opacity: 0 });
  return (
    <g className={className} transform={at && `translate(${at.x} ${at.y})`}>
      <m.g {...entrance} exit={exit}>
        {children}
      </m.g>
    </g>
  );
}
