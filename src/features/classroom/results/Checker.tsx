import './results.css';
import { type ReactNode, useState } from 'react';
import { excerpt, type Result } from '../../../core/result';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { useVisitState } from '../../../ui/visit';
import { TextArea } from '../Field';
import {
  type CheckedHandIn,
  type CheckedPaste,
  checkPaste,
  LONGEST_PASTE,
  MOST_CODES,
  MOST_MOVES,
  type PasteFault,
} from '../model/check';
import { useUndo } from '../useUndo';
import { SET_WORDS } from '../words';
import { deleteHandIns, keepHandIns, useResults, useSetsHandedIn } from './keptHandIns';
import { type OnDelete, SetReport } from './SetReport';
import { RESULTS_WORDS } from './words';

const LIMITS = { pasteTooLong: LONGEST_PASTE, tooManyCodes: MOST_CODES, tooManyMoves: MOST_MOVES };
/** Each report that is shown keeps a solver busy for a while. */
const SETS_AT_FIRST = 3;

interface Paste {
  readonly text: string;
  readonly checked: Result<CheckedPaste, PasteFault>;
}

/** Takes in pasted codes, and reports on every set that has hand-ins. */
export function Checker(): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { older } = useWords(SET_WORDS);
  const [paste, setPaste] = useState<Paste | null>(null);
  const [shown, setShown] = useVisitState('reports', SETS_AT_FIRST);
  const [undoNote, offerUndo] = useUndo();
  const setKeys = useSetsHandedIn();

  function takeIn(text: string): void {
    const checked = checkPaste(text);
    if (checked.ok) keepHandIns(checked.value.accepted);
    setPaste({ text, checked });
  }

  function remove(whose: string, handIns: readonly CheckedHandIn[]): void {
    // Left in the field, their codes would come back with the next paste.
    setPaste(null);
    deleteHandIns(handIns);
    offerUndo({ text: words.deleted(whose), undo: () => keepHandIns(handIns) });
  }

  return (
    <section className="card stack">
      <h2>{words.check}</h2>
      <p>{words.scan}</p>
      <TextArea
        label={words.handIns}
        className="field item-list"
        spellCheck={false}
        placeholder={words.pasteHere}
        value={paste?.text ?? ''}
        onText={takeIn}
      />
      <p className="soft small">{words.honesty}</p>
      {paste?.text.trim() && <Refusals checked={paste.checked} />}
      {setKeys.slice(0, shown).map((setKey) => (
        <KeptReport key={setKey} setKey={setKey} onDelete={remove} />
      ))}
      {setKeys.length > shown && <Button label={older} tone="quiet" onClick={() => setShown(shown + SETS_AT_FIRST)} />}
      {undoNote}
    </section>
  );
}

function Refusals({ checked }: Pick<Paste, 'checked'>): ReactNode {
  const words = useWords(RESULTS_WORDS);
  if (checked.ok && checked.value.accepted.length > 0 && checked.value.refused.length === 0) return null;
  const refused = checked.ok ? checked.value.refused : [];
  return (
    <div role="alert" className="fault">
      {refused.length === 0 && <p>{checked.ok ? words.noCodes : words[checked.fault](LIMITS[checked.fault])}</p>}
      {refused.map(({ place, owner, fault }) => (
        <p key={place}>{words.refused(place, owner && excerpt(owner), words.refusals[fault])}</p>
      ))}
    </div>
  );
}

function KeptReport({ setKey, onDelete }: { readonly setKey: string; readonly onDelete: OnDelete }): ReactNode {
  const results = useResults(setKey);
  return results && <SetReport results={results} onDelete={onDelete} />;
}
