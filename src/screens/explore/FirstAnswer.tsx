import { type ReactNode, useCallback } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { describeAnswer } from '../../i18n/verdict';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { useNarrator } from '../usePuzzle';
import { useSolver } from '../useSolver';
import { Waiting } from '../Waiting';
import { EXPLORE_WORDS } from './words';

/** Where moves can go round in circles there is no tree to walk, so only the lengths are compared. */
export function FirstAnswer({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  const asked = useSolver(
    useCallback((solver: Solver) => Promise.all([solver.dive(puzzle.id), solver.answer(puzzle.id)]), [puzzle]),
  );
  if (!asked.reply) return <Waiting {...asked} />;

  const [{ length, tried }, answer] = asked.reply;
  const shortest = answer.kind === 'solvable' ? answer.optimal : null;
  const bar = (label: string, moves: number, ink: string): ReactNode => (
    <div className="length">
      <p>
        {label} <b className="numeral">{words.length(moves)}</b>
      </p>
      <i className={ink} style={{ width: `${(100 * moves) / Math.max(1, length ?? 0, shortest ?? 0)}%` }} />
    </div>
  );
  return (
    <div className="card stack first-answer">
      <p>{words.diveIntro}</p>
      {length === null ? <p className="fact">{words.diveNone(tried)}</p> : bar(words.diveFirst, length, 'ink-fresh')}
      {shortest === null ? (
        <p className="fact">{describeAnswer(answer, narrator, language)}</p>
      ) : (
        bar(words.diveShortest, shortest, 'ink-path')
      )}
    </div>
  );
}
