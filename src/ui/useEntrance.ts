import { spring, usePresence } from 'framer-motion';
import { animate } from 'framer-motion/dom/mini';
import { type RefObject, useEffectEvent, useLayoutEffect } from 'react';
import { usePreferences } from './preferences';

const ENTER_SECONDS = 0.28;
const LEAVE_SECONDS = 0.12;

interface Entrance {
  /** The transform from which it springs into place, and to which it leaves. */
  readonly from: string;
  /** In seconds, at normal speed. */
  readonly delay?: number;
}

/**
 * Brings an element in, and inside an AnimatePresence takes it out again. It takes no tap until it can be seen.
 * False once it is leaving.
 */
export function useEntrance(ref: RefObject<HTMLElement | null>, { from, delay = 0 }: Entrance): boolean {
  const { tempo } = usePreferences();
  const [isPresent, remove] = usePresence();

  const enter = useEffectEvent((element: HTMLElement) => {
    element.style.pointerEvents = 'none';
    const timing = { delay: delay * tempo, duration: ENTER_SECONDS * tempo };
    animate(
      element,
      { transform: [from, 'none'] },
      { ...timing, type: spring, bounce: 0.2, duration: 2 * timing.duration },
    );
    const fade = animate(element, { opacity: [0, 1] }, timing);
    void fade.then(() => element.style.removeProperty('pointer-events'));
  });
  const leave = useEffectEvent((element: HTMLElement | null) => {
    // AnimatePresence is ready to hear of it only once this commit is over.
    if (!element) return queueMicrotask(() => remove?.());
    void animate(element, { opacity: 0, transform: from }, { duration: LEAVE_SECONDS * tempo }).then(() => remove?.());
  });
  const moving = useEffectEvent(() => (tempo > 0 ? ref.current : null));

  useLayoutEffect(() => {
    const element = moving();
    if (!isPresent) leave(element);
    else if (element) enter(element);
  }, [isPresent]);
  return isPresent;
}
