import type { ReactNode } from 'react';
import { range } from '../core/numbers';
import { MOST_STARS } from '../core/score';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

export function Star({ isEarned }: { readonly isEarned: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" className={isEarned ? 'earned' : undefined} aria-hidden="true">
      <path d="m12 2 3.1 6.6 7.1.9-5.2 5 1.3 7.1L12 18.1l-6.3 3.5L7 14.5l-5.2-5 7.1-.9z" />
    </svg>
  );
}

export function Stars({ count }: { readonly count: number }): ReactNode {
  return (
    <span className="stars" role="img" aria-label={useWords(UI_WORDS).stars(count)}>
      {range(MOST_STARS).map((star) => (
        <Star key={star} isEarned={star < count} />
      ))}
    </span>
  );
}

/** The seal for a win without help: a plum blossom, stamped in vermilion. */
export function UnaidedSeal(): ReactNode {
  const { unaided } = useWords(UI_WORDS);
  return (
    <svg className="unaided" viewBox="-12 -12 24 24" role="img" aria-label={unaided} fill="#fffaf0">
      <title>{unaided}</title>
      <circle r="12" fill="#c2402a" />
      <circle r="10.2" fill="none" stroke="#fffaf0" strokeWidth="0.8" />
      {range(5).map((petal) => (
        <circle key={petal} cy="-4.9" r="2.9" transform={`rotate(${petal * 72})`} />
      ))}
      <circle r="1.9" stroke="#c2402a" />
    </svg>
  );
}
