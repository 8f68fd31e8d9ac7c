import { PresenceContext, usePresence } from 'framer-motion';
import { type RefObject, useContext, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { usePreferences } from './preferences';

export interface Entrance {
  /** The CSS transform that the element comes from, besides fading in. */
  readonly from?: string;
  /** In milliseconds at the normal tempo. */
  readonly duration?: number;
  readonly delay?: number;
  /** 0 comes to rest without overshooting, and 0.5 is lively. What bounces in only fades out. */
  readonly bounce?: number;
}

const EXIT_MS = 160;

/**
 * The ref of an element that makes an entrance and, inside an `AnimatePresence`, an exit. The browser runs both, so
 * they cost a hint or a move almost no script.
 */
export function useEntrance<Target extends Element>(entrance: Entrance = {}): RefObject<Target | null> {
  const { from = 'none', duration = 250, delay = 0, bounce = 0 } = entrance;
  const ref = useRef<Target>(null);
  const { tempo } = usePreferences();
  const [isPresent, remove] = usePresence(tempo > 0);
  const isThereAlready = useContext(PresenceContext)?.initial === false;
  const away = from === 'none' ? { opacity: 0 } : { opacity: 0, transform: from };

  const enter = useEffectEvent((): void => {
    if (tempo === 0 || isThereAlready) return;
    ref.current?.animate([{ ...away, offset: 0 }], {
      duration: duration * (1 + 2 * bounce) * tempo,
      delay: delay * tempo,
      easing: `cubic-bezier(0.34, ${1 + 1.4 * bounce}, 0.64, 1)`,
      fill: 'backwards',
    });
  });

  const leave = useEffectEvent((): (() => void) | undefined => {
    if (tempo === 0) return;
    const timing = { duration: EXIT_MS * tempo, easing: 'ease-in', fill: 'forwards' } as const;
    const exit = ref.current?.animate([bounce > 0 ? { opacity: 0 } : away], timing);
    exit?.addEventListener('finish', () => remove?.());
    // An element may be wanted again before it has gone.
    return () => exit?.cancel();
  });

  useLayoutEffect(() => (isPresent ? enter() : leave()), [isPresent]);
  return ref;
}
