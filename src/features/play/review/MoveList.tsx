import type { ReactNode } from 'react';
import { costsAlong } from '../../../core/answer';
import { range } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import { useSession } from '../../../session/context';
import type { Review } from '../../../session/state';
import { goToStep } from '../../../session/stepping';
import { useNarrator } from '../../../shell/usePuzzle';
import { CostMark, toneOf } from '../../../ui/CostMark';
import { Paged } from '../../../ui/Paged';
import { useWords } from '../../../ui/preferences';
import { UI_WORDS } from '../../../ui/words';
import { REVIEW_WORDS } from './words';

interface Props {
  readonly review: Review;
  /** In the dock's strip a move shows only its number and its mark. */
  readonly isStrip?: boolean;
}

/** Every move with its cost. */
export function MoveList({ review: { moves, step, distances }, isStrip }: Props): ReactNode {
  const words = useWords(REVIEW_WORDS);
  const uiWords = useWords(UI_WORDS);
  const session = useSession();
  const { columns, spotKey } = useNarrator(session.state.puzzle);
  const nameOf = (spot: Spot): string => (typeof spot === 'number' ? columns[spot] : spotKey(spot));
  const costs = costsAlong(distances);
  const detail = isStrip ? 'spoken' : undefined;

  function item(index: number): ReactNode {
    const cost = costs[index];
    const { from, to } = moves[index];
    return (
      <li key={index} data-lost={cost ?? undefined} aria-current={index === step}>
        <button type="button" className="step-button" onClick={() => goToStep(session, index)}>
          <span className="spoken">{words.move(index + 1)}</span>
          <span aria-hidden="true">{index + 1}</span>
          <span className={detail}>{`${nameOf(from)} → ${nameOf(to)}`}</span>
          <span className={`verdict ${cost === null ? 'soft' : toneOf(cost)}`}>
            {cost !== null && (
              <svg viewBox="-7 -7 14 14" aria-hidden="true">
                <CostMark cost={cost} />
              </svg>
            )}
            <span className={detail}>{cost === null ? words.beyond : uiWords.cost(cost)}</span>
          </span>
        </button>
      </li>
    );
  }

  return (
    <Paged className="review-moves" count={costs.length} current={Math.max(0, Math.min(step, costs.length - 1))}>
      {(first, last) => <ol>{range(last + 1 - first).map((row) => item(first + row))}</ol>}
    </Paged>
  );
}
