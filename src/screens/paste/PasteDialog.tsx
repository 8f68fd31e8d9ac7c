import './paste.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Move, Puzzle } from '../../core/puzzle';
import { wordFault } from '../../families/faults';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { SHELL_WORDS } from '../shell/words';
import { useNarrator } from '../usePuzzle';
import { useSolver } from '../useSolver';
import { PASTE_WORDS } from './words';

/** What was pasted outlives the dialog, so that a stray click outside it loses nothing. */
let lastPasted = { id: '', text: '' };

interface Props {
  readonly puzzle: Puzzle;
  readonly onRoute: (moves: readonly Move[], filled: readonly number[]) => void;
  readonly onClose: () => void;
}

export default function PasteDialog({ puzzle, onRoute, onClose }: Props): ReactNode {
  const words = useWords(PASTE_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  const { id, start } = puzzle;
  const [text, setText] = useState(lastPasted.id === id ? lastPasted.text : '');
  const [checked, setChecked] = useState<{ text: string } | null>(null);
  const { reply, failed } = useSolver(
    useMemo(() => checked && ((solver: Solver) => solver.readRoute(id, checked.text)), [id, checked]),
  );

  useEffect(() => {
    if (!reply?.ok) return;
    onRoute(reply.value.moves, reply.value.filled);
    onClose();
  }, [reply, onRoute, onClose]);

  function edit(typed: string): void {
    lastPasted = { id, text: typed };
    setText(typed);
  }

  const fault = failed ? shellWords.solverFailed : reply && !reply.ok && wordFault(id, reply.fault, language);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p id="route-help" className="soft">
        {words.routeHelp}
      </p>
      <textarea
        className="field route-text"
        rows={9}
        aria-label={words.route}
        aria-describedby="route-help"
        aria-invalid={Boolean(fault)}
        placeholder={`${narrator.cells(start).join(' ')}\n…`}
        spellCheck={false}
        value={text}
        onChange={(event) => edit(event.target.value)}
      />
      {fault && (
        <p role="alert" className="fault">
          {fault}
        </p>
      )}
      <div className="row">
        <Button label={words.check} tone="primary" onClick={() => setChecked({ text })} />
        {checked && !reply && !failed && words.checking}
      </div>
    </Dialog>
  );
}
