import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Answer } from '../../core/answer';
import { positionAfter } from '../../core/moves';
import type { Move, Puzzle } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import { describeAnswer } from '../../i18n/verdict';
import { stepping } from '../../session/stepping';
import { useNarrator, useView } from '../../shell/usePuzzle';
import type { Asked } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { Button } from '../../ui/Button';
import { Board } from '../../ui/board/Board';
import { usePreferences, useWords } from '../../ui/preferences';
import { Transport } from '../../ui/Transport';
import { SolverClient } from '../../worker/client';
import { MESSAGE_WORDS } from '../play/messageWords';
import { usePlayback } from './usePlayback';
import { EXPLORE_WORDS } from './words';

interface Shown {
  readonly answer: Answer;
  readonly moves: readonly Move[];
  readonly nth: number;
  readonly showAnother: () => void;
}

export function AllSolutions({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  const [shown, setShown] = useState<Shown | null>(null);
  const [waiting, setWaiting] = useState<Asked<never>>({ searched: 0, retry: null });

  // One worker for all of them, so that the puzzle is solved only once.
  useEffect(() => {
    const client = new SolverClient();
    const wanted = new AbortController();
    const { id } = puzzle;
    async function show(known: readonly Move[] | null, nth: number): Promise<void> {
      try {
        const answer = await client.ask(
          (solver) => solver.answer(id),
          wanted.signal,
          (searched) => setWaiting({ searched, retry: null }),
        );
        const moves = await client.ask(
          (solver) => solver.anotherSolution(id, known, String(Math.random())),
          wanted.signal,
        );
        setShown({ answer, moves, nth, showAnother: () => show(moves, nth + 1) });
      } catch {
        if (wanted.signal.aborted) return;
        setShown(null);
        setWaiting({ searched: 0, retry: () => show(known, nth) });
      }
    }
    void show(null, 1);
    return () => {
      wanted.abort();
      client.rest();
    };
  }, [puzzle]);

  if (!shown) return <Waiting {...waiting} />;
  const { answer, moves, nth, showAnother } = shown;
  const verdict = <p className="fact large">{describeAnswer(answer, narrator, language)}</p>;
  if (answer.kind !== 'solvable') return verdict;
  return (
    <div className="exhibit with-board">
      <Replay key={nth} puzzle={puzzle} moves={moves} nth={nth} />
      <div className="exhibit-notes stack">
        {verdict}
        <p>{words.countHow}</p>
        <Button label={words.another} tone="primary" disabled={answer.solutions === 1n} onClick={showAnother} />
      </div>
    </div>
  );
}

function Replay({ puzzle, moves, nth }: Pick<Shown, 'moves' | 'nth'> & { readonly puzzle: Puzzle }): ReactNode {
  const { language } = usePreferences();
  const words = useWords(EXPLORE_WORDS);
  const messageWords = useWords(MESSAGE_WORDS);
  const view = useView(puzzle);
  const narrator = useNarrator(puzzle);
  const playback = usePlayback(`solution ${nth}`, moves.length);
  const { step, cameFrom, speed } = playback;
  const position = useMemo(() => positionAfter(puzzle, moves, step), [puzzle, moves, step]);
  const { lastStep } = useMemo(() => stepping(puzzle, moves, cameFrom, step), [puzzle, moves, cameFrom, step]);
  return (
    <>
      <div className="exhibit-picture bare" data-position={puzzle.format(position)}>
        <Board {...{ view, puzzle, position, lastStep, speed }} />
      </div>
      <Transport {...playback} stepMs={view.moveMs + 120} />
      <p role="status" className="exhibit-board">
        {step === 0
          ? words.shown(nth)
          : sentences(
              language,
              messageWords.moved(step),
              narrator.report(positionAfter(puzzle, moves, step - 1), moves[step - 1]),
            )}
      </p>
    </>
  );
}
