import { type FeatureBundle, LazyMotion, MotionConfig, type MotionProps, type Transition } from 'framer-motion';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { usePreferences } from './preferences';

/** In seconds at the normal tempo. A bounce of 0 comes to rest without overshooting, and 0.5 is lively. */
interface Timing {
  readonly duration?: number;
  readonly delay?: number;
  readonly bounce?: number;
}

const AT_REST = { opacity: 1, x: 0, y: 0, scale: 1, rotate: 0 };
/** How an element looks before it has come and after it has gone. */
type Away = Partial<Record<keyof typeof AT_REST, number>>;

const EXIT_SECONDS = 0.16;

const HasFeatures = createContext(false);

function transitionAt(tempo: number, { duration = 0.25, delay = 0, bounce = 0 }: Timing = {}): Transition {
  if (tempo === 0) return { duration: 0 };
  const plain = { duration: duration * tempo, delay: delay * tempo, ease: 'easeOut' } as const;
  // A spring must be sampled before it can start, which is wasted on whatever does not bounce.
  if (bounce === 0) return plain;
  return { type: 'spring', visualDuration: plain.duration, delay: plain.delay, bounce, opacity: plain };
}

/** Lets everything inside use `m` components, at the player's tempo. Their features load once the page is drawn. */
export function Motion({ children }: { readonly children: ReactNode }): ReactNode {
  const { tempo } = usePreferences();
  const [hasFeatures, setHasFeatures] = useState(false);
  async function loadFeatures(): Promise<FeatureBundle> {
    // Asking for them any sooner would hold up the first board.
    await new Promise(requestAnimationFrame);
    const { default: features } = await import('./motionFeatures');
    setHasFeatures(true);
    return features;
  }
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig transition={transitionAt(tempo)} skipAnimations={tempo === 0}>
        <HasFeatures value={hasFeatures}>{children}</HasFeatures>
      </MotionConfig>
    </LazyMotion>
  );
}

/**
 * The props of an `m` element that comes from `away`, and goes back there if it is inside an `AnimatePresence`.
 * Until the features have loaded, and at tempo 0, it is simply there: a bare `initial` would leave it hidden.
 */
export function useEntrance(away: Away, timing?: Timing): Pick<MotionProps, 'initial' | 'animate' | 'exit'> {
  const { tempo } = usePreferences();
  const moves = useContext(HasFeatures) && tempo > 0;
  const atRest = Object.fromEntries(Object.entries(AT_REST).filter(([name]) => name in away));
  return {
    initial: moves && away,
    animate: { ...atRest, transition: transitionAt(tempo, timing) },
    exit: moves ? { ...away, transition: { duration: EXIT_SECONDS * tempo, ease: 'easeIn' } } : undefined,
  };
}
