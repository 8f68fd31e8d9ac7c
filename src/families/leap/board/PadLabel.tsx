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

function Aim({ frog }: { readonly frog: number }): ReactNode {
  return (
    <m.span className="pad-aim" {...useEntrance({ opacity: 0, scale: 0.4 }, { bounce: 0.4 })}>
      <Face frog={frog} />
    </m.span>
  );
}

interface Props {
  readonly cell: number;
  readonly area: Rect;
  /** What the goal wants here, where there is no map of it; and what a hint makes for. */
  readonly wanted?: number;
  readonly aim?: number;
  readonly isSettled: boolean;
}

/** What is written under a pad. There is room for one sign beside its number, which is cut to fit and not to be translated. */
export const PadLabel = memo(function PadLabel({ cell, area, wanted, aim, isSettled }: Props): ReactNode {
  const showsWanted = wanted !== undefined && isFrog(wanted) && aim === undefined && !isSettled;
  return (
    <div
      className="pad-label"
      style={{ ...area, fontSize: Math.max(11, area.height * 0.7) }}
      aria-hidden="true"
      translate="no"
    >
      {showsWanted && (
        <span className="pad-goal">
          <Face frog={wanted} />
        </span>
      )}
      <AnimatePresence initial={false} mode="wait">
        {aim === undefined ? isSettled && <Tick key="tick" /> : <Aim key={aim} frog={aim} />}
      </AnimatePresence>
      <span className="spot-number">{cell + 1}</span>
    </div>
  );
});
