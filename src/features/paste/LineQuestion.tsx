import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { movesMade, startsWith } from '../../core/game';
import type { Move } from '../../core/puzzle';
import type { Route } from '../../reader/route';
import { usePlay } from '../../session/context';
import { isWon } from '../../session/derived';
import { Button } from '../../ui/Button';
import { useDoubleTapGuard } from '../../ui/doubleTap';
import { useWords } from '../../ui/preferences';
import { PASTE_WORDS } from './words';

interface Props {
  readonly question: NonNullable<Route['question']>;
  /** The moves that were read before the question, which are on the board already. */
  readonly opening: readonly Move[];
  /** With no moves, the line is skipped. */
  readonly onAnswer: (moves: readonly Move[]) => void;
  /** Asks the last question again, if there was one. */
  readonly onUndo?: () => void;
  readonly onBack: () => void;
  readonly onClose: () => void;
}

/** Shows one sentence of a pasted text beside the game's own board, where the player makes its moves. */
export function LineQuestion({ question, opening, onAnswer, onUndo, onBack, onClose }: Props): ReactNode {
  const words = useWords(PASTE_WORDS);
  const { line, written, before } = question;
  const made = movesMade(usePlay((state) => state.timeline.game));
  const hasAnswer = made.length > before && startsWith(made, opening.slice(0, before));
  const ref = useRef<HTMLElement>(null);
  useDoubleTapGuard(ref);
  useEffect(() => ref.current?.focus(), []);

  // A win is the last answer, and Restart leaves the route for the player's own game.
  const hasWon = usePlay(isWon);
  const hasLeft = usePlay((state) => state.timeline.game.standing !== 'borrowed');
  const finish = useEffectEvent(() => {
    if (hasWon && hasAnswer) onAnswer(made.slice(before));
    onClose();
  });
  useEffect(() => void ((hasWon || hasLeft) && finish()), [hasWon, hasLeft]);

  return (
    <section ref={ref} className="line-question" aria-label={words.title} tabIndex={-1} data-asks={line}>
      <div>
        <p role="alert">{words.ask}</p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <blockquote dir="auto" tabIndex={0}>
          {written}
        </blockquote>
      </div>
      <div className="row">
        <Button
          label={words.readOn}
          tone="primary"
          disabled={!hasAnswer}
          onClick={() => onAnswer(made.slice(before))}
        />
        <Button label={words.skip} onClick={() => onAnswer([])} />
        {onUndo && <Button label={words.lastAnswer} icon="back" iconOnly tone="quiet" onClick={onUndo} />}
        <Button label={words.backToText} icon="paste" iconOnly tone="quiet" onClick={onBack} />
      </div>
    </section>
  );
}
