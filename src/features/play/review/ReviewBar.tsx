import './review.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { usePlay, useSession } from '../../../session/context';
import { continueQuiz, nextMistake, startQuiz } from '../../../session/quiz';
import { mistakesIn, showBetter } from '../../../session/review';
import { backToGame, goToStep } from '../../../session/stepping';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { UI_WORDS } from '../../../ui/words';
import { MoveList } from './MoveList';
import { useReview } from './useReview';
import { REVIEW_WORDS } from './words';

/** `onChart` is given where there is no side panel; the moves are then a strip in the dock. */
export default function ReviewBar({ onChart }: { readonly onChart: (() => void) | null }): ReactNode {
  const words = useWords(REVIEW_WORDS);
  const uiWords = useWords(UI_WORDS);
  const session = useSession();
  const review = useReview();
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
            <MoveList review={review} />
            <Button label={words.title} icon="review" iconOnly tone="quiet" onClick={onChart} />
          </>
        ) : (
          <>
            <Button
              label={uiWords.stepBack}
              icon="back"
              iconOnly
              disabled={step === 0}
              onClick={() => goToStep(session, step - 1)}
            />
            <Button
              label={uiWords.stepOn}
              icon="on"
              iconOnly
              disabled={step === moves.length}
              onClick={() => goToStep(session, step + 1)}
            />
          </>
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
