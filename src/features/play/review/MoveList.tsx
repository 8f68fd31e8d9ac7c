import type { ReactNode } from 'react';
import { costsAlong } from '../../../core/answer';
import { range } from '../../../core/numbers';
import { useSession } from '../../../session/context';
import type { Review } from '../../../session/state';
import { goToStep } from '../../../session/stepping';
import { useNarrator } from '../../../shell/usePuzzle';
import { CostMark, toneOf } from '../../../ui/CostMark';
import { Paged } from '../../../ui/Paged';
import { useWords } from '../../../ui/preferences';
import { moveName } from '../../share/routeTable';
import { REVIEW_LABELS } from './labels';

/** Every move, with what it lost and how. */
export function MoveList({ review: { moves, step, distances, mistakes } }: { readonly review: Review }): ReactNode {
  const words = useWords(REVIEW_LABELS);
  const session = useSession();
  const narrator = useNarrator(session.state.puzzle);
  const costs = costsAlong(distances);

  function item(index: number): ReactNode {
    const cost = costs[index];
    const why = mistakes.get(index)?.kind;
    return (
      <li key={index} data-lost={cost ?? undefined} data-why={why} aria-current={index === step}>
        <button type="button" className="step-button" onClick={() => goToStep(session, index)}>
          <span className="spoken">{words.move(index + 1)}</span>
          <span aria-hidden="true">{index + 1}</span>
          <span>{moveName(narrator, moves[index])}</span>
          <span className={`verdict ${cost === null ? 'soft' : toneOf(cost)}`}>
            {cost !== null && (
              <svg viewBox="-7 -7 14 14" aria-hidden="true">
                <CostMark cost={cost} />
              </svg>
            )}
            {cost === null ? words.beyond : words.kinds[why ?? 'best']}
            {typeof cost === 'number' && cost > 0 && ` +${cost}`}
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
