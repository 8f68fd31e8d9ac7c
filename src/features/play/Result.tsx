import { spring } from 'framer-motion';
import { animate } from 'framer-motion/dom/mini';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Standing } from '../../core/game';
import { progress } from '../../save/progress';
import { useSession } from '../../session/context';
import { askToPersist } from '../../shell/safekeeping';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { Stars } from '../../ui/Stars';
import { useEntrance } from '../../ui/useEntrance';
import { PLAY_WORDS } from './words';

/** The winning move is acted out first. */
const DELAY_SECONDS = 0.5;

interface Props {
  /** Null until the solver has answered. */
  readonly stars: number | null;
  readonly standing: Standing;
  readonly text: string;
  /** The game was won just now. */
  readonly isNew: boolean;
  readonly children: ReactNode;
}

/** The end of a game, in the message's place. */
export function Result({ stars, standing, text, isNew, children }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const { tempo } = usePreferences();
  const ref = useRef<HTMLElement>(null);
  const isPresent = useEntrance(ref, { from: 'scale(0.94)', delay: isNew ? DELAY_SECONDS : 0 });
  const isBorrowed = standing === 'borrowed';
  const shownStars = session.policy.showsBest ? stars : null;

  // After the winning move the next Tab should reach the way onward.
  useEffect(() => {
    if (document.activeElement?.matches('[data-spot], [data-board], h1, body'))
      ref.current?.focus({ preventScroll: true });
  }, []);

  const isProgress = isNew && !isBorrowed && session.save === progress;
  useEffect(() => {
    if (isProgress) askToPersist();
  }, [isProgress]);

  const stamp = useEffectEvent(() => {
    const earned = isNew && tempo > 0 ? ref.current?.querySelectorAll('.earned') : null;
    for (const [order, star] of earned?.entries() ?? []) {
      const delay = (DELAY_SECONDS + 0.25 + order * 0.18) * tempo;
      animate(
        star,
        { transform: ['scale(0) rotate(-50deg)', 'scale(1) rotate(0deg)'] },
        { type: spring, bounce: 0.5, duration: 0.6, delay },
      );
    }
  });
  useLayoutEffect(() => stamp(), []);

  return (
    <section
      ref={ref}
      tabIndex={-1}
      className="result"
      aria-label={words.result}
      aria-hidden={!isPresent || undefined}
      inert={!isPresent}
      data-stars={(isPresent ? shownStars : null) ?? undefined}
    >
      <div className="result-head">
        {shownStars !== null && !isBorrowed && <Stars count={shownStars} />}
        <h2>{isBorrowed ? words.sharedSolution : words.verdicts[shownStars ?? 1]}</h2>
      </div>
      <p>{text}</p>
      {isBorrowed ? <Button label={words.myTurn} tone="primary" onClick={() => session.resume()} /> : children}
    </section>
  );
}
