import { m } from 'framer-motion';
import { type ReactNode, useCallback, useState } from 'react';
import { range } from '../../../core/numbers';
import { MOST_STARS } from '../../../core/score';
import { Confetti } from '../../../ui/Confetti';
import { useEntrance } from '../../../ui/Motion';
import { useWords } from '../../../ui/preferences';
import { Star, UnaidedSeal } from '../../../ui/Stars';
import { UI_WORDS } from '../../../ui/words';

const PETALS = { win: 16, perfect: 44 };
const FIREWORKS = 7;
/** In seconds. The first wait lets the winning move finish. */
const STAMP = { first: 0.7, each: 0.28 };

interface Props {
  /** Null where they are hidden, or not yet known. */
  readonly stars: number | null;
  readonly isUnaided: boolean;
  /** The win has just been made, and is not one that was reopened. */
  readonly isNew: boolean;
  readonly hasFireworks: boolean;
}

/** A win's stars and seal, stamped one after another. A tap or a key ends the celebration. */
export function Award({ stars, isUnaided, isNew, hasFireworks }: Props): ReactNode {
  const words = useWords(UI_WORDS);
  const [isSkipped, setSkipped] = useState(false);
  const skip = useCallback(() => setSkipped(true), []);
  const isCelebrated = isNew && !isSkipped;
  const grade = stars === MOST_STARS ? 'perfect' : 'win';
  return (
    <div key={String(isCelebrated)} className={`award ${grade}`}>
      {stars !== null && (
        <span className="stars" role="img" aria-label={words.stars(stars)}>
          {range(MOST_STARS).map((star) => (
            <span key={star}>
              <Star isEarned={false} />
              {star < stars && (
                <Stamp turn={isCelebrated ? star : null}>
                  <Star isEarned />
                </Stamp>
              )}
            </span>
          ))}
        </span>
      )}
      {isUnaided && (
        <Stamp turn={isCelebrated ? (stars ?? 0) + 0.5 : null}>
          <UnaidedSeal />
        </Stamp>
      )}
      {isCelebrated && <Confetti petals={PETALS[grade]} fireworks={hasFireworks ? FIREWORKS : 0} onSkip={skip} />}
    </div>
  );
}

/** With no `turn` it is simply there. */
function Stamp({ turn, children }: { readonly turn: number | null; readonly children: ReactNode }): ReactNode {
  const entrance = useEntrance(
    { opacity: 0, scale: 3, rotate: -40 },
    { delay: STAMP.first + STAMP.each * (turn ?? 0), bounce: 0.35 },
  );
  return (
    <m.span className="stamp" {...(turn !== null && entrance)}>
      {children}
    </m.span>
  );
}
