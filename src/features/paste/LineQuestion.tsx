import { type ReactNode, useEffect, useRef } from 'react';
import { movesMade, startsWith } from '../../core/game';
import type { Move } from '../../core/puzzle';
import type { Question } from '../../reader/route';
import { usePlay } from '../../session/context';
import { isWon } from '../../session/derived';
import { Button } from '../../ui/Button';
import { useDoubleTapGuard } from '../../ui/doubleTap';
import { useWords } from '../../ui/preferences';
import { PASTE_WORDS } from './words';

interface Props {
  readonly text: string;
  readonly question: Question;
  /** The moves that were read before the question, which are on the board already. */
  readonly opening: readonly Move[];
  /** With no moves, the line is skipped. */
  readonly onAnswer: (moves: readonly Move[]) => void;
  readonly onBack: () => void;
  readonly onClose: () => void;
}

/** Shows one line of a pasted text beside the game's own board, where the player makes that line's moves. */
export function LineQuestion({ text, question, opening, onAnswer, onBack, onClose }: Props): ReactNode {
  const words = useWords(PASTE_WORDS);
  const { line, lastLine, before } = question;
  const made = movesMade(usePlay((state) => state.timeline.game));
  const hasAnswer = made.length > before && startsWith(made, opening.slice(0, before));
  const ref = useRef<HTMLElement>(null);
  useDoubleTapGuard(ref);
  useEffect(() => ref.current?.focus(), []);

  // A win ends the route, and Restart leaves it for the player's own game.
  const isOver = usePlay((state) => isWon(state) || state.timeline.game.standing !== 'borrowed');
  useEffect(() => void (isOver && onClose()), [isOver, onClose]);

  return (
    <section ref={ref} className="line-question" aria-label={words.title} tabIndex={-1} data-asks={line}>
      <p role="alert">{words.ask(line)}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <blockquote dir="auto" tabIndex={0}>
        {text
          .split('\n')
          .slice(line - 1, lastLine)
          .join('\n')}
      </blockquote>
      <div className="row">
        <Button
          label={words.readOn}
          tone="primary"
          disabled={!hasAnswer}
          onClick={() => onAnswer(made.slice(before))}
        />
        <Button label={words.skip} onClick={() => onAnswer([])} />
        <Button label={words.backToText} icon="edit" iconOnly tone="quiet" onClick={onBack} />
      </div>
    </section>
  );
}
