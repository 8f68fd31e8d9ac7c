import { AnimatePresence, m } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import type { Rect } from '../../../ui/geometry';
import { useEntrance } from '../../../ui/Motion';
import { isFrog } from '../rules/setup';
import { Face } from './Face';

/** A tick waits for its frog to land. */
const LANDING_SECONDS = 0.4;

function Tick(): ReactNode {
  const entrance = useEntrance({ opacity: 0, scale: 0.3 }, { delay: LANDING_SECONDS, bounce: 0.5 });
  return (
    <m.svg className="pad-tick" viewBox="-10 -10 20 20" aria-hidden="true" {...entrance}>
      <circle r="9" />
      <path d="m-4.5.5 3 3 6-7" />
    </m.svg>
  );
}

interface Props {
  readonly cell: number;
  readonly area: Rect;
  /** Where there is no map: the frog that the goal wants here, or what a hint makes for. */
  readonly wanted?: number;
  readonly isAim: boolean;
  readonly isSettled: boolean;
}

/** What is written under a pad: one sign, and its number. It is cut to fit, so a browser must not translate it. */
export const PadLabel = memo(function PadLabel({ cell, area, wanted, isAim, isSettled }: Props): ReactNode {
  const fontSize = Math.max(11, area.height * 0.7);
  return (
    <div className="pad-label" style={{ ...area, fontSize }} aria-hidden="true" translate="no">
      {wanted !== undefined && (isAim || isFrog(wanted)) && !isSettled && (
        <svg className={isAim ? 'pad-goal pad-aim' : 'pad-goal'} viewBox="-12 -12 24 24" aria-hidden="true">
          <Face frog={wanted} />
        </svg>
      )}
      <AnimatePresence initial={false}>{isSettled && <Tick />}</AnimatePresence>
      <span className="spot-number">{cell + 1}</span>
    </div>
  );
});
