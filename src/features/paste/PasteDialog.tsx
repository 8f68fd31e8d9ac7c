import './paste.css';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { wordFault } from '../../families';
import type { Answers } from '../../reader/attempts';
import type { Route } from '../../reader/route';
import { useNarrator } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { Choices } from './Choices';
import { HowRead } from './HowRead';
import { LineQuestion } from './LineQuestion';
import { PASTE_WORDS } from './words';

const TYPING_PAUSE_MS = 200;

interface Pasted {
  readonly id: string;
  readonly text: string;
  readonly answers: Answers;
}

/** What was pasted outlives the dialog, so that a stray click outside it loses nothing. */
let lastPasted: Pasted = { id: '', text: '', answers: {} };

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
  const [pasted, setPasted] = useState(lastPasted.id === id ? lastPasted : { id, text: '', answers: {} });
  const { text } = pasted;
  const [isSent, setIsSent] = useState(false);
  const isAsked = isSent || text.trim() !== '';
  const reading = useMemo(
    () => (isAsked ? (solver: Solver) => solver.readRoute(id, pasted.text, pasted.answers) : null),
    [id, pasted, isAsked],
  );
  const { reply, retry } = useSolver(reading, TYPING_PAUSE_MS);
  const routes = reply?.ok ? reply.value : [];
  const route = routes.length === 1 ? routes[0] : null;

  function take(chosen: Route): void {
    onRoute(chosen);
    onClose();
  }

  /** The route whose question is being put on the board. The dialog is out of the way meanwhile. */
  const [asking, setAsking] = useState<Route | null>(null);
  function ask(about: Route): void {
    onRoute(about);
    setAsking(about);
    setIsSent(false);
  }

  // "Check route" may be pressed before the reading is in. A plain mistake stays in the dialog, to be mended there.
  useEffect(() => {
    if (!isSent || !(reply || retry)) return;
    if (!route) setAsking(null);
    else if (!route.question) take(route);
    else if (asking || route.question.fault[0] === 'unreadLine') ask(route);
  });

  function change(next: Pasted, sends: boolean): void {
    lastPasted = next;
    setPasted(next);
    setIsSent(sends);
  }

  function check(): void {
    setIsSent(true);
    retry?.();
    if (!route?.question) return;
    const { line, written } = route.question;
    const at = text.indexOf(written, text.split('\n', line - 1).join('\n').length);
    field.current?.focus();
    field.current?.setSelectionRange(at, at < 0 ? at : at + written.length);
  }

  /** Takes back an answer, so that its question is asked again. */
  function askAgain(place: number): void {
    const { [place]: _, ...answers } = pasted.answers;
    change({ ...pasted, answers }, true);
  }

  if (asking?.question) {
    const { question, moves, isUpward } = asking;
    const answered = Object.keys(pasted.answers).map(Number);
    const last = isUpward
      ? answered.find((one) => one > question.place)
      : answered.findLast((one) => one < question.place);
    return (
      <LineQuestion
        key={question.place}
        {...{ question, onClose }}
        opening={moves}
        onAnswer={(made) => change({ ...pasted, answers: { ...pasted.answers, [question.place]: made } }, true)}
        onUndo={last === undefined ? undefined : () => askAgain(last)}
        onBack={() => setAsking(null)}
      />
    );
  }

  const fault = reply?.ok === false ? reply.fault : route?.question?.fault;
  const message = retry ? shellWords.solverFailed : fault && wordFault(id, fault, language);
  const isMistake = Boolean(fault) && fault?.[0] !== 'unreadLine';
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p id="route-help" className="soft" hidden={text !== ''}>
        {words.routeHelp}
      </p>
      <textarea
        ref={field}
        className="field route-text"
        rows={text === '' ? 5 : 3}
        aria-label={words.route}
        aria-describedby="route-help"
        aria-invalid={isMistake}
        placeholder={`${narrator.cells(start).join(' ')}\n…`}
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={(event) => change({ id, text: event.target.value, answers: {} }, false)}
      />
      <div className="route-report stack">
        {message && !route && (
          <p role="alert" className="fault">
            {message}
          </p>
        )}
        {isAsked && !reply && !retry && <p className="soft">{words.checking}</p>}
        {route && <HowRead {...{ puzzle, route, message }} answers={pasted.answers} onChange={askAgain} />}
        {routes.length > 1 && <Choices puzzle={puzzle} routes={routes} takesFocus={isSent} onChoose={take} />}
      </div>
      <div className="route-actions">
        <Button label={words.check} tone="primary" onClick={check} />
        {route && isMistake && <Button label={words.onBoard} onClick={() => ask(route)} />}
        {route?.question && route.moves.length > 0 && (
          <Button label={words.goodPart(route.moves.length)} onClick={() => take(route)} />
        )}
      </div>
    </Dialog>
  );
}
