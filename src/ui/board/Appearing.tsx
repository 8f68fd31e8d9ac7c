import { PresenceContext, usePresence } from 'framer-motion';
import { type ReactNode, useContext, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Point } from '../geometry';
import { usePreferences } from '../preferences';

/** At the normal tempo. An entrance that overshoots needs time to come back. */
const FADE_MS = 150;
const BOUNCE_MS = 420;

interface Props {
  readonly at?: Point;
  /** The CSS transform that it comes from, besides fading in. */
  readonly from?: string;
  /** 0 comes to rest without overshooting, and 0.5 is lively. */
  readonly bounce?: number;
  /** In milliseconds. */
  readonly delay?: number;
  readonly className?: string;
  readonly children: ReactNode;
}

/**
 * A mark on a board that makes an entrance and, inside an `AnimatePresence`, fades away. The browser runs both,
 * because a hint brings several marks at once, and as `m` components they made it late on a slow phone.
 */
export function Appearing({ at, from, bounce = 0, delay = 0, className = '', children }: Props): ReactNode {
  const ref = useRef<SVGGElement>(null);
  const { tempo } = usePreferences();
  const [isPresent, remove] = usePresence(tempo > 0);
  const isThereAlready = useContext(PresenceContext)?.initial === false;

  const enter = useEffectEvent((): void => {
    if (tempo === 0 || isThereAlready) return;
    ref.current?.animate([{ offset: 0, opacity: 0, ...(from && { transform: from }) }], {
      duration: (bounce > 0 ? BOUNCE_MS : FADE_MS) * tempo,
      delay: delay * tempo,
      easing: `cubic-bezier(0.34, ${1 + 1.4 * bounce}, 0.64, 1)`,
      fill: 'backwards',
    });
  });

  const leave = useEffectEvent((): (() => void) | undefined => {
    if (tempo === 0) return;
    const exit = ref.current?.animate({ opacity: 0 }, { duration: FADE_MS * tempo, fill: 'forwards' });
    exit?.addEventListener('finish', () => remove?.());
    // A mark may be wanted again before it has gone.
    return () => exit?.cancel();
  });

  useLayoutEffect(() => (isPresent ? enter() : leave()), [isPresent]);
  return (
    <g transform={at && `translate(${at.x} ${at.y})`}>
      <g ref={ref} className={`appearing ${className}`}>
        {children}
      </g>
    </g>
  );
}
