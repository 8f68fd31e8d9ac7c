import { type ReactNode, useCallback, useState } from 'react';
import { range } from '../../../core/numbers';
import { MOST_STARS } from '../../../core/score';
import { Confetti } from '../../../ui/Confetti';
import { useWords } from '../../../ui/preferences';
import { Star, UnaidedSeal } from '../../../ui/Stars';
import { useEntrance } from '../../../ui/useEntrance';
import { UI_WORDS } from '../../../ui/words';

const PETALS = { win: 16, perfect: 44 };
const FIREWORKS = 7;
/** In milliseconds. The first wait lets the winning move finish. */
const STAMP = { first: 700, each: 280 };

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
  const stamped = (turn: number, mark: ReactNode): ReactNode =>
    isCelebrated ? <Stamp turn={turn}>{mark}</Stamp> : <span className="stamp">{mark}</span>;
  return (
    <div key={String(isCelebrated)} className={`award ${grade}`}>
      {stars !== null && (
        <span className="stars" role="img" aria-label={words.stars(stars)}>
          {range(MOST_STARS).map((star) => (
            <span key={star}>
              <Star isEarned={false} />
              {star < stars && stamped(star, <Star isEarned />)}
            </span>
          ))}
        </span>
      )}
      {isUnaided && stamped((stars ?? 0) + 0.5, <UnaidedSeal />)}
      {isCelebrated && <Confetti petals={PETALS[grade]} fireworks={hasFireworks ? FIREWORKS : 0} onSkip={skip} />}
    </div>
  );
}

function Stamp({ turn, children }: { readonly turn: number; readonly children: ReactNode }): ReactNode {
  const delay = STAMP.first + STAMP.each * turn;
  const ref = useEntrance<HTMLElement>({ from: 'scale(3) rotate(-40deg)', delay, bounce: 0.35 });
  return (
    <span ref={ref} className="stamp">
      {children}
    </span>
  );
}
