import type { ReactNode } from 'react';
import type { Point } from '../geometry';
import { type Entrance, useEntrance } from '../useEntrance';

interface Props extends Entrance {
  readonly at?: Point;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A part of a drawing that makes an entrance and, inside an `AnimatePresence`, an exit. */
export function Appearing({ at, className = '', children, ...entrance }: Props): ReactNode {
  const ref = useEntrance<SVGGElement>({ duration: entrance.bounce ? 250 : 150, ...entrance });
  return (
    <g transform={at && `translate(${at.x} ${at.y})`}>
      <g ref={ref} className={`appearing ${className}`}>
        {children}
      </g>
    </g>
  );
}
