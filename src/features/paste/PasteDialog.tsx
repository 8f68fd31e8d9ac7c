import './paste.css';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { wordFault } from '../../families';
import type { Route } from '../../reader/join';
import { useNarrator } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { Choices } from './Choices';
import { HowRead } from './HowRead';
import { PASTE_WORDS } from './words';

const TYPING_PAUSE_MS = 200;

/** What was pasted outlives the dialog, so that a stray click outside it loses nothing. */
let lastPasted = { id: '', text: '' };

interface Props {
  readonly puzzle: Puzzle;
  readonly onRoute: (route: Route) => void;
  readonly onClose: () => void;
}

export default function PasteDialog({ puzzle, onRoute, onClose }: Props): ReactNode {
  const words = useWords(PASTE_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  const { id, start } = puzzle;
  const field = useRef<HTMLTextAreaElement>(null);
  const [pasted, setPasted] = useState(lastPasted.id === id ? lastPasted : { id, text: '' });
  const { text } = pasted;
  const [isSent, setIsSent] = useState(false);
  const isAsked = isSent || text.trim() !== '';
  const question = useMemo(
    () => (isAsked ? (solver: Solver) => solver.readRoute(id, pasted.text) : null),
    [id, pasted, isAsked],
  );
  const { reply, retry } = useSolver(question, TYPING_PAUSE_MS);
  const routes = reply?.ok ? reply.value : [];
  const route = routes.length === 1 ? routes[0] : null;

  function take(chosen: Route): void {
    onRoute(chosen);
    onClose();
  }

  // "Check route" may be pressed before the reading is in.
  useEffect(() => {
    if (isSent && route && !route.mistake) take(route);
  });

  function edit(typed: string): void {
    lastPasted = { id, text: typed };
    setPasted(lastPasted);
    setIsSent(false);
  }

  function check(): void {
    setIsSent(true);
    retry?.();
    if (route?.mistake && field.current) selectLine(field.current, route.mistake.line);
  }

  const fault = reply?.ok === false ? reply.fault : route?.mistake?.fault;
  const message = retry ? shellWords.solverFailed : fault && wordFault(id, fault, language);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p id="route-help" className="soft" hidden={text !== ''}>
        {words.routeHelp}
      </p>
      <textarea
        ref={field}
        className="field route-text"
        rows={5}
        aria-label={words.route}
        aria-describedby="route-help"
        aria-invalid={Boolean(message)}
        placeholder={`${narrator.cells(start).join(' ')}\n…`}
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={(event) => edit(event.target.value)}
      />
      <div className="route-report stack">
        {message && (
          <p role="alert" className="fault">
            {message}
          </p>
        )}
        {isAsked && !reply && !retry && <p className="soft">{words.checking}</p>}
        {route && <HowRead text={text} route={route} />}
        {routes.length > 1 && <Choices puzzle={puzzle} routes={routes} onChoose={take} />}
      </div>
      <div className="row">
        <Button label={words.check} tone="primary" disabled={routes.length > 1} onClick={check} />
        {route?.mistake && route.moves.length > 0 && (
          <Button label={words.goodPart(route.moves.length)} onClick={() => take(route)} />
        )}
      </div>
    </Dialog>
  );
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n', line);
  const end = lines.join('\n').length;
  field.focus();
  field.setSelectionRange(end - lines[lines.length - 1].length, end);
}
