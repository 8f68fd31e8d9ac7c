import { animate } from 'framer-motion/dom/mini';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Spot } from '../../core/puzzle';
import { usePreferences } from '../preferences';
import type { Shake } from './view';

const WOBBLE = [0, -7, 6, -4, 2, 0].map((x) => `${x}px 0`);

interface Props {
  readonly spot: Spot;
  readonly shaken: Shake | null;
  readonly children: ReactNode;
}

/** Shakes a spot's picture when that spot refuses a move. */
export function Shaker({ spot, shaken, children }: Props): ReactNode {
  const { tempo } = usePreferences();
  const ref = useRef<SVGGElement>(null);
  useEffect(() => {
    if (ref.current && shaken?.spot === spot && tempo > 0)
      animate(ref.current, { translate: WOBBLE }, { duration: 0.35 });
  }, [shaken, spot, tempo]);
  return <g ref={ref}>{children}</g>;
}
