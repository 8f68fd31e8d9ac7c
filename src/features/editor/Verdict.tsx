import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { puzzleOf } from '../../families';
import { describeAnswer } from '../../i18n/verdict';
import { useNarrator } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { EDITOR_WORDS } from './words';

const MOST_UNASKED = 1_000_000;
const TYPING_PAUSE_MS = 200;

/** What the solver makes of the puzzle being edited. */
export function Verdict({ id }: { readonly id: string }): ReactNode {
  const words = useWords(EDITOR_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  const puzzle = useMemo(() => puzzleOf(id), [id]);
  const narrator = useNarrator(puzzle);
  const [isAsked, setIsAsked] = useState(false);
  const question = useCallback(
    (solver: Solver) => (isAsked ? solver.answer(id) : solver.answerWithin(id, MOST_UNASKED)),
    [id, isAsked],
  );
  const asked = useSolver(question, TYPING_PAUSE_MS);
  const { reply } = asked;
  if (puzzle.isGoal(puzzle.start)) return <p role="status">{words.alreadySolved}</p>;
  return (
    <>
      <p>{narrator.goal}</p>
      <p role="status" className={reply?.kind === 'solvable' ? 'solvable' : undefined}>
        {reply === null ? words.large(MOST_UNASKED) : reply && describeAnswer(reply, narrator, language)}
      </p>
      {reply === undefined && (asked.searched > 0 || asked.retry) && <Waiting {...asked} />}
      {(reply === null || (isAsked && !reply)) && (
        <Button label={isAsked ? shellWords.cancel : words.solve} tone="accent" onClick={() => setIsAsked(!isAsked)} />
      )}
    </>
  );
}
