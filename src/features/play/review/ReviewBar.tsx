import './review.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { usePlay, useSession } from '../../../session/context';
import { reviewOf } from '../../../session/derived';
import { continueQuiz, nextMistake, startQuiz } from '../../../session/quiz';
import { mistakesIn, showBetter } from '../../../session/review';
import { backToGame, goToStep } from '../../../session/stepping';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { StepButtons } from '../../../ui/Transport';
import { MoveList } from './MoveList';
import { REVIEW_WORDS } from './words';

/** `onChart` is given where there is no side panel; the moves are then a strip in the dock. */
export default function ReviewBar({ onChart }: { readonly onChart: (() => void) | null }): ReactNode {
  const words = useWords(REVIEW_WORDS);
  const session = useSession();
  const review = usePlay(reviewOf);
  const quiz = usePlay(({ mode }) => (mode.kind === 'quiz' ? mode : null));
  const ref = useRef<HTMLFieldSetElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  if (!review) return null;

  const { step, moves, showsBetter } = review;
  const mistakes = mistakesIn(review);
  const goOn = quiz && (nextMistake(quiz) === undefined ? words.finish : words.nextMistake);
  return (
    <fieldset ref={ref} tabIndex={-1} className="review-bar" aria-label={words.title}>
      <div className="review-steps">
        {onChart ? (
          <>
            <MoveList review={review} isStrip />
            <Button label={words.title} icon="review" iconOnly tone="quiet" onClick={onChart} />
          </>
        ) : (
          <StepButtons step={step} last={moves.length} onGo={(wanted) => goToStep(session, wanted)} />
        )}
      </div>
      <div className="review-ways">
        {mistakes.length > 0 && (
          <>
            <Button
              label={goOn ?? words.tryAgain}
              tone={quiz && !quiz.found ? undefined : 'primary'}
              onClick={() => (quiz ? continueQuiz(session) : startQuiz(session))}
            />
            <Button
              label={words.showBetter}
              disabled={!mistakes.includes(step) || showsBetter || Boolean(quiz?.found)}
              onClick={() => showBetter(session)}
            />
          </>
        )}
        <Button label={words.leave} icon="close" iconOnly={mistakes.length > 0} onClick={() => backToGame(session)} />
      </div>
    </fieldset>
  );
}
