import { type ReactNode, useEffect, useRef, useState } from 'react';
import { usePlay, usePosition, useSession } from '../../session/context';
import { useNarrator } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { ignoreSecondTap } from '../../ui/doubleTap';
import { LESSON_WORDS } from '../../ui/lesson/words';
import { useWords } from '../../ui/preferences';
import { StepHead } from './StepHead';
import { StoryFigure } from './StoryFigure';
import type { Lesson } from './useLesson';
import { WaysOn } from './WaysOn';

interface Props {
  readonly lesson: Lesson;
  /** The player has asked to be shown this step's move. */
  readonly isHelped: boolean;
  readonly onHelp: () => void;
  readonly isPlayingOn: boolean;
  readonly playOn: (isWanted: boolean) => void;
  readonly isCovered: boolean;
}

/** The step that the player is at: its words, its figure, and what can be done about it. */
export function StepCard({ lesson, isHelped, onHelp, isPlayingOn, playOn, isCovered }: Props): ReactNode {
  const words = useWords(LESSON_WORDS);
  const { step, at, fault, isAstray } = lesson;
  const { spoken, refusal } = useBoardNews();
  const [missed, setMissed] = useState({ at, options: [] as number[] });
  const wrongOptions =
    step.kind === 'question' && missed.at === at ? missed.options.map((index) => step.options[index]) : [];
  const remark = refusal ?? wrongOptions.at(-1)?.fault ?? fault;
  const text = step.kind !== 'move' ? step.text : isHelped ? step.help : fault ? step.retry : step.text;
  const figure = step.story ? <StoryFigure story={step.story} step={step.moves.length} /> : step.figure;

  // A button that has done its work disappears, and must not take the keyboard's place in the page with it.
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  });

  // With large text the card scrolls, and new words begin at its top. While the lesson plays on, Stop must stay in reach.
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isPlayingOn) return;
    body.current?.scrollTo(0, 0);
    ref.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [at, text, remark, isPlayingOn]);

  function choose(index: number, fault: string | undefined): void {
    setMissed({ at, options: fault ? [...(missed.at === at ? missed.options : []), index] : [] });
    if (fault) return;
    // The next step's buttons appear under the same finger.
    ignoreSecondTap(ref.current);
    lesson.reply(index);
  }

  function goToMore(): void {
    ignoreSecondTap(ref.current);
    lesson.goToMore();
  }

  function actions(): ReactNode {
    if (step.kind === 'question') {
      return [...step.options.entries()].map(([index, option]) => (
        <button
          key={`${at} ${index}`}
          type="button"
          className={`button option ${wrongOptions.includes(option) ? 'missed' : ''}`}
          onClick={() => choose(index, option.fault)}
        >
          {option.label}
        </button>
      ));
    }
    if (step.kind === 'closing') return <WaysOn step={step} onMore={goToMore} />;
    return (
      <>
        {!step.showsArrow && (
          <Button label={words.showMe} icon="hint" tone="quiet" disabled={isHelped} onClick={onHelp} />
        )}
        {step.isRoutine && (
          <Button
            label={isPlayingOn ? words.stop : words.playOn}
            icon={isPlayingOn ? 'pause' : 'play'}
            tone="quiet"
            onClick={() => playOn(!isPlayingOn)}
          />
        )}
      </>
    );
  }

  return (
    <section ref={ref} className="step" tabIndex={-1} aria-labelledby="step-title" inert={isCovered}>
      <StepHead lesson={lesson} />
      <div ref={body} className="step-body">
        <div role="status" aria-live={isPlayingOn ? 'off' : 'polite'}>
          <span className="spoken">{spoken}</span>
          {(remark || step.note) && <p className={`remark ${remark ? 'wrong' : ''}`}>{remark ?? step.note}</p>}
          {/* The step's words are about its own board, so they wait while a wrong move stands on it. */}
          {!isAstray && (
            <p key={text} className="step-text">
              {text}
            </p>
          )}
        </div>
        {figure && <div className="step-figure">{figure}</div>}
      </div>
      <div className="step-actions">{actions()}</div>
    </section>
  );
}

/** What has just happened on the board. A refusal is for the eye too; the rest can be seen, and is only spoken. */
function useBoardNews(): { spoken?: string; refusal?: string } {
  const narrator = useNarrator(useSession().state.puzzle);
  const position = usePosition();
  const message = usePlay((state) => state.message);
  if (message.kind === 'refused') return { refusal: narrator.refusal(position, message.refusal) };
  if (message.kind === 'moved') return { spoken: narrator.report(message.before, message.move) };
  if (message.kind === 'selected') return { spoken: narrator.selected(position, message.spot) };
  return ['readBoard', 'jumped', 'undone'].includes(message.kind) ? { spoken: narrator.board(position) } : {};
}
