import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { puzzleOf } from '../../families';
import { describeAnswer } from '../../i18n/verdict';
import { useNarrator } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import type { Draft, Remedy } from '../../ui/board/view';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { EDITOR_WORDS } from './words';

const MOST_UNASKED = 1_000_000;
const TYPING_PAUSE_MS = 200;

async function firstSolvable(solver: Solver, remedies: readonly Remedy[]): Promise<Remedy | null> {
  for (const remedy of remedies) {
    const answer = await solver.answerWithin(remedy.id, MOST_UNASKED);
    if (answer?.kind === 'solvable' && answer.optimal > 0) return remedy;
  }
  return null;
}

/** What the solver makes of the puzzle being edited. */
export function Verdict({ id, remedies }: Pick<Draft, 'id' | 'remedies'>): ReactNode {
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
  const mending = useSolver(
    useMemo(
      () => (remedies && reply?.kind === 'impossible' ? (solver: Solver) => firstSolvable(solver, remedies) : null),
      [reply, remedies],
    ),
  );
  const remedy = mending.reply;
  // The offer makes the verdict taller, and it must not cover the field that is being typed in.
  useEffect(() => {
    if (remedy) document.querySelector('input:focus')?.scrollIntoView({ block: 'nearest' });
  }, [remedy]);
  if (puzzle.isGoal(puzzle.start)) return <p role="status">{words.alreadySolved}</p>;
  return (
    <>
      {!remedy && <p>{narrator.goal}</p>}
      <p role="status" className={reply?.kind === 'solvable' ? 'solvable' : undefined}>
        {reply === null
          ? words.large(MOST_UNASKED)
          : reply && describeAnswer(reply, narrator, language, remedy?.advice)}
      </p>
      {remedy && <Button label={remedy.label} tone="accent" onClick={remedy.apply} />}
      {reply === undefined && (asked.searched > 0 || asked.retry) && <Waiting {...asked} />}
      {(reply === null || (isAsked && !reply)) && (
        <Button label={isAsked ? shellWords.cancel : words.solve} tone="accent" onClick={() => setIsAsked(!isAsked)} />
      )}
    </>
  );
}
