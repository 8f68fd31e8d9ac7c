import './results.css';
import { type ReactNode, useState } from 'react';
import { excerpt } from '../../../core/result';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { useVisitState } from '../../../ui/visit';
import { Alert, TextArea } from '../Field';
import { type CheckedHandIn, checkPaste } from '../model/check';
import { useUndo } from '../undo';
import { SET_WORDS } from '../words';
import { deleteHandIns, keepHandIns, useResults, useSetsHandedIn } from './keptHandIns';
import { type OnDelete, SetReport } from './SetReport';
import { RESULTS_WORDS } from './words';

/** Each report that is shown keeps a solver busy for a while. */
const SETS_AT_FIRST = 3;

const NO_PASTE = { text: '', faults: '' };

/** Takes in pasted codes, and reports on every set that has hand-ins. */
export function Checker(): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { older } = useWords(SET_WORDS);
  const [paste, setPaste] = useState(NO_PASTE);
  const [shown, setShown] = useVisitState('reports', SETS_AT_FIRST);
  const [undoNote, offerUndo] = useUndo();
  const setKeys = useSetsHandedIn();

  function takeIn(text: string): void {
    const checked = checkPaste(text);
    const { accepted = [], refused = [] } = checked.ok ? checked.value : {};
    keepHandIns(accepted);
    const faults = refused.map(({ place, owner, fault }) =>
      words.refused(place, owner && excerpt(owner), words.refusals[fault]),
    );
    if (!checked.ok) faults.push(words[checked.fault]);
    else if (text.trim() && accepted.length + refused.length === 0) faults.push(words.noCodes);
    setPaste({ text, faults: faults.join('\n') });
  }

  function remove(whose: string, handIns: readonly CheckedHandIn[]): void {
    // Left in the field, their codes would come back with the next paste.
    setPaste(NO_PASTE);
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
        value={paste.text}
        onText={takeIn}
      />
      <p className="soft small">{words.honesty}</p>
      <Alert text={paste.faults} />
      {setKeys.slice(0, shown).map((setKey) => (
        <KeptReport key={setKey} setKey={setKey} onDelete={remove} />
      ))}
      {setKeys.length > shown && <Button label={older} tone="quiet" onClick={() => setShown(shown + SETS_AT_FIRST)} />}
      {undoNote}
    </section>
  );
}

function KeptReport({ setKey, onDelete }: { readonly setKey: string; readonly onDelete: OnDelete }): ReactNode {
  const results = useResults(setKey);
  return results && <SetReport results={results} onDelete={onDelete} />;
}
