import type { PointerEvent, ReactNode } from 'react';
import { costsAlong } from '../../../core/answer';
import { clamp } from '../../../core/numbers';
import { useSession } from '../../../session/context';
import type { Review } from '../../../session/state';
import { goToStep } from '../../../session/stepping';
import { CostMark, toneOf } from '../../../ui/CostMark';
import { usePreferences, useWords } from '../../../ui/preferences';
import { verdictOn } from './commentary';
import { REVIEW_LABELS } from './labels';

/** A longer game is shown this many moves at a time, so that each bar can still be seen. */
const MOST_BARS = 100;
/** With more bars than this, only the chosen one has room for its mark. */
const MOST_MARKED = 30;

interface Props {
  readonly review: Review;
  /** No list of the moves stands beside it, so the bars are that list. */
  readonly isList: boolean;
}

/** A bar for each move, as high as the moves that were still needed after it. A tap or a drag goes to a move. */
export function ReviewChart({ review, isList }: Props): ReactNode {
  const words = useWords(REVIEW_LABELS);
  const { language } = usePreferences();
  const session = useSession();
  const { distances, mistakes, moves, step } = review;
  const first = Math.floor(clamp(step, 0, moves.length - 1) / MOST_BARS) * MOST_BARS;
  const shown = distances.slice(first, first + MOST_BARS + 1);
  const costs = costsAlong(shown);
  const highest = Math.max(1, ...shown.map((distance) => distance ?? 0));

  function pick({ buttons, clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const bar = clamp(Math.floor(((clientX - left) / width) * costs.length), 0, costs.length - 1);
    if (buttons === 1 && (first + bar !== step || review.better)) goToStep(session, first + bar);
  }

  return (
    <figure className="chart" aria-hidden={!isList}>
      <ol onPointerDown={pick} onPointerMove={pick} style={{ maxWidth: costs.length * 56 }}>
        {[...costs.entries()].map(([bar, cost]) => (
          <li
            key={bar}
            className={cost === null ? 'beyond' : toneOf(cost)}
            aria-current={first + bar === step}
            data-lost={(isList ? cost : null) ?? undefined}
            data-why={isList ? mistakes.get(first + bar)?.kind : undefined}
          >
            <span className="spoken">{verdictOn(review, first + bar, language)}</span>
            <i style={{ height: `${(100 * (shown[bar + 1] ?? highest)) / highest}%` }} />
            {cost && (costs.length <= MOST_MARKED || first + bar === step) ? (
              <svg viewBox="-7 -7 14 14" aria-hidden="true">
                <CostMark cost={cost} />
              </svg>
            ) : null}
          </li>
        ))}
      </ol>
      <figcaption>
        <span>{words.chart}</span>
        {(['best', 'costly', 'dead'] as const).map((tone) => (
          <span key={tone} className={tone}>
            <i />
            {words.keys[tone]}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
