import './review.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { usePlay, useSession } from '../../../session/context';
import { reviewOf } from '../../../session/derived';
import { continueQuiz, nextMistake, startQuiz } from '../../../session/quiz';
import { playBetter, showBetter } from '../../../session/review';
import { backToGame, goToStep } from '../../../session/stepping';
import { useView } from '../../../shell/usePuzzle';
import { Button } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { StepButtons } from '../../../ui/Transport';
import { stayOf } from '../story/pace';
import { REVIEW_LABELS } from './labels';
import { ReviewChart } from './ReviewChart';

/** Plays a review's better line, at a replay's pace. */
function useBetterLine(): void {
  const session = useSession();
  const { tempo } = usePreferences();
  const { moveMs } = useView(session.state.puzzle);
  const better = usePlay(({ mode }) => (mode.kind === 'review' ? mode.better : null));
  useEffect(() => {
    if (!better) return;
    const stay = stayOf({ story: better.story, step: better.made, opensStage: false }, moveMs * (tempo || 1));
    const timer = setTimeout(playBetter, stay, session);
    return () => clearTimeout(timer);
  }, [better, moveMs, tempo, session]);
}

/** It holds the chart where no side panel does. */
export default function ReviewBar({ hasChart }: { readonly hasChart: boolean }): ReactNode {
  const words = useWords(REVIEW_LABELS);
  const session = useSession();
  const review = usePlay(reviewOf);
  const quiz = usePlay(({ mode }) => (mode.kind === 'quiz' ? mode : null));
  const ref = useRef<HTMLFieldSetElement>(null);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  useBetterLine();
  if (!review) return null;

  const { step, moves, mistakes, better } = review;
  const goOn = quiz && (nextMistake(quiz) === undefined ? words.finish : words.nextMistake);
  const isPlayingBetter = better !== null && !quiz;
  return (
    <fieldset ref={ref} tabIndex={-1} className="review-bar" aria-label={words.title}>
      {hasChart && <ReviewChart review={review} isList />}
      <div className="review-buttons">
        <StepButtons step={step} last={moves.length} onGo={(wanted) => goToStep(session, wanted)} />
        {mistakes.size > 0 && (
          <>
            <Button
              label={goOn ?? words.tryAgain}
              tone={quiz?.found ? 'primary' : undefined}
              onClick={() => (quiz ? continueQuiz(session) : startQuiz(session))}
            />
            <Button
              label={isPlayingBetter ? words.showMine : words.showBetter}
              tone={quiz || better ? undefined : 'primary'}
              guarded
              disabled={!mistakes.has(step) || Boolean(quiz && (better || quiz.found))}
              onClick={() => (isPlayingBetter ? goToStep(session, step) : showBetter(session))}
            />
          </>
        )}
        <Button label={words.leave} icon="close" iconOnly={mistakes.size > 0} onClick={() => backToGame(session)} />
      </div>
    </fieldset>
  );
}
