import type { ReactNode } from 'react';
import type { Rule } from '../../core/method';
import { positionAfter } from '../../core/moves';
import { type Puzzle, sameMove } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import { usePreferences, useWords } from '../preferences';
import { RuleLines } from './RuleLines';
import { Steering } from './Steering';
import type { LiveBoard } from './view';
import { HAND_WORDS } from './words';

interface Props {
  readonly puzzle: Puzzle;
  readonly rule: Rule;
  readonly lines: readonly string[];
  readonly board: LiveBoard;
  /** What to say while the player keeps to the rule, if there is more to say than "go on". */
  readonly remark?: string | null;
}

/** The player follows a rule on the board, and is told if they stray from it. */
export function RuleExercise({ puzzle, rule, lines, board, remark }: Props): ReactNode {
  const words = useWords(HAND_WORDS);
  const { language } = usePreferences();
  const { moves, position } = board;
  const isDone = puzzle.isGoal(position);
  const step = isDone ? null : rule.next(position);

  function status(): string {
    if (isDone) return sentences(language, words.done(moves.length), remark);
    if (!step) return words.stuck;
    const last = moves.at(-1);
    const wanted = last && rule.next(positionAfter(puzzle, moves, moves.length - 1));
    return last && !(wanted && sameMove(wanted.move, last)) ? words.strayed : (remark ?? words.yourMove);
  }

  return (
    <>
      <RuleLines lines={lines} lit={step?.line} />
      <Steering board={board} next={step?.move} />
      <p role="status" className="exercise-status">
        {status()}
      </p>
    </>
  );
}
