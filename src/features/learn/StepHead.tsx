import { type ReactNode, useRef } from 'react';
import { Button } from '../../ui/Button';
import { useDoubleTapGuard } from '../../ui/doubleTap';
import { LESSON_WORDS } from '../../ui/lesson/words';
import { useWords } from '../../ui/preferences';
import { useHasWon } from './useHasWon';
import type { Lesson } from './useLesson';

/** How far the player is through this part of the lesson, and the ways to other places in it. */
export function StepHead({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const words = useWords(LESSON_WORDS);
  const hasWon = useHasWon();
  const { steps, step, at } = lesson;
  const first = 1 + steps.findLastIndex(({ kind }, index) => index < at && kind === 'closing');
  const percent = Math.round((100 * (at + 1 - first)) / (steps.length - first));
  const last = steps[steps.length - 1];
  // A second part is offered before the first is begun, and all through it to a player who has won the puzzle.
  const more = last.kind === 'closing' && last !== step && (at === 0 || hasWon) ? last.more : undefined;
  // That offer and Start again take each other's place.
  const ref = useRef<HTMLDivElement>(null);
  useDoubleTapGuard(ref, more?.standsAlone);
  return (
    <>
      <div role="progressbar" aria-label={words.progress} aria-valuenow={percent} style={{ width: `${percent}%` }} />
      <div ref={ref} className="step-head">
        {at > 0 && <Button label={words.back} icon="undo" iconOnly tone="quiet" onClick={() => lesson.goTo(at - 1)} />}
        <h2 id="step-title">{step.title}</h2>
        {more?.standsAlone && (
          <Button label={more.label} tone={hasWon ? 'primary' : 'quiet'} className="part" onClick={lesson.goToMore} />
        )}
        {!more?.standsAlone && at > 0 && (
          <Button label={words.startAgain} icon="restart" iconOnly tone="quiet" onClick={() => lesson.goTo(0)} />
        )}
      </div>
    </>
  );
}
