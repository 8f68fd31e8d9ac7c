import './review.css';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { type Cost, costsAlong } from '../../../core/answer';
import { positionsAlong } from '../../../core/moves';
import { sum } from '../../../core/numbers';
import { sentences } from '../../../i18n/phrases';
import { closeAside } from '../../../store/play/replay';
import { askNextMistake, goToReviewStep } from '../../../store/play/review';
import { type Review, usePlay } from '../../../store/play/state';
import { Button } from '../../../ui/Button';
import { CostMark, toneOf } from '../../../ui/CostMark';
import { Paged } from '../../../ui/Paged';
import { usePreferences, useWords } from '../../../ui/preferences';
import { UI_WORDS } from '../../../ui/words';
import { useView } from '../../usePuzzle';
import { ReviewChart } from './ReviewChart';
import { REVIEW_WORDS } from './words';

export default function ReviewPanel(): ReactNode {
  const aside = usePlay((state) => state.aside);
  return aside?.kind === 'review' && <OpenReview review={aside} />;
}

function OpenReview({ review }: { readonly review: Review }): ReactNode {
  const words = useWords(REVIEW_WORDS);
  const uiWords = useWords(UI_WORDS);
  const { language } = usePreferences();
  const { step, moves, distances, quiz } = review;
  const costs = useMemo(() => costsAlong(distances), [distances]);
  const losses = costs.flatMap((cost) => (cost && cost !== 'dead' ? cost : []));
  const fatal = costs.indexOf('dead');
  const lastMistake = costs.findLastIndex(Boolean);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const quizLabel = !quiz ? words.tryAgain : step < lastMistake ? words.nextMistake : words.finish;
  return (
    <>
      <section className="side review-panel">
        <h2 ref={heading} tabIndex={-1}>
          {words.title}
        </h2>
        <p>
          {sentences(
            language,
            lastMistake < 0 && words.flawless,
            losses.length > 0 && words.lost(sum(losses), losses.length),
            fatal >= 0 && words.died(fatal + 1),
          )}
        </p>
        <ReviewChart review={review} costs={costs} onPick={goToReviewStep} />
        <MoveList review={review} costs={costs} />
      </section>
      <div className="controls review-bar">
        <Button
          label={uiWords.stepBack}
          icon="back"
          iconOnly
          disabled={step === 0}
          onClick={() => goToReviewStep(step - 1)}
        />
        <Button
          label={uiWords.stepOn}
          icon="on"
          iconOnly
          disabled={step === moves.length}
          onClick={() => goToReviewStep(step + 1)}
        />
        {lastMistake >= 0 && <Button label={quizLabel} tone="primary" onClick={askNextMistake} />}
        <Button label={words.leave} onClick={closeAside} />
      </div>
    </>
  );
}

/** On a phone the list is below the board, so a tap brings the board back into sight. */
function pick(step: number, byPointer: boolean): void {
  goToReviewStep(step);
  if (byPointer) document.querySelector('[data-board]')?.scrollIntoView({ block: 'nearest' });
}

function MoveList({
  review: { moves, step },
  costs,
}: {
  readonly review: Review;
  readonly costs: readonly (Cost | null)[];
}): ReactNode {
  const words = useWords(REVIEW_WORDS);
  const uiWords = useWords(UI_WORDS);
  const puzzle = usePlay((state) => state.puzzle);
  const view = useView(puzzle);

  function rows(first: number, last: number): ReactNode {
    const positions = positionsAlong(puzzle, moves, first, last + 1);
    return (
      <ol>
        {[...costs.slice(first, last + 1).entries()].map(([row, cost]) => (
          <li key={row} data-lost={cost ?? undefined} aria-current={first + row === step}>
            <button type="button" onClick={(event) => pick(first + row, event.detail > 0)}>
              <span className="spoken">{words.move(first + row + 1)}</span>
              <span className="soft" aria-hidden="true">
                {first + row + 1}
              </span>
              <span aria-hidden="true">
                <view.Row puzzle={puzzle} position={positions[row + 1]} before={positions[row]} />
              </span>
              <span className={`verdict ${cost === null ? 'soft' : toneOf(cost)}`}>
                {cost !== null && (
                  <svg viewBox="-7 -7 14 14" aria-hidden="true">
                    <CostMark cost={cost} />
                  </svg>
                )}
                {cost === null ? words.beyond : uiWords.cost(cost)}
              </span>
            </button>
          </li>
        ))}
      </ol>
    );
  }

  return (
    <Paged
      className="positions review-moves"
      count={costs.length}
      current={Math.max(0, Math.min(step, costs.length - 1))}
    >
      {rows}
    </Paged>
  );
}
