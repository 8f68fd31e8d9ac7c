import type { ReactNode } from 'react';
import { range } from '../../../core/numbers';
import type { Poured, Sum } from '../methods/sums';
import { formatAmount } from '../rules/amount';
import { groupsOf } from './telling';

/** More dots than this are not counted at a glance. */
const MOST_DOTS = 8;

interface Props {
  readonly share: number;
  readonly sum: Sum;
  readonly poured: Poured;
}

/** The share's sum, with a dot under each term that lights up once it has been poured. */
export function Tally({ share, sum, poured: [fills, takenAway] }: Props): ReactNode {
  const groups = groupsOf(sum);
  // Where two measures are taken away, the first is taken once.
  const done = (group: number): number => (group === 0 ? fills : takenAway - (group - 1));
  return (
    <p className="tally numeral">
      <span>{formatAmount(share)} =</span>
      {[...groups.entries()].map(([group, { times, text }]) => (
        <span key={group}>
          {text}
          <span>
            {times <= MOST_DOTS &&
              range(times).map((dot) => <i key={dot} className={dot < done(group) ? 'done' : ''} />)}
          </span>
        </span>
      ))}
    </p>
  );
}
