import './results.css';
import { type ReactNode, useState } from 'react';
import { excerpt } from '../../../core/result';
import { useWords } from '../../../ui/preferences';
import { Alert, TextArea } from '../Field';
import { checkPaste } from '../model/check';
import { type OfferUndo, useUndo } from '../undo';
import { keepHandIns, useResults, useUnstored } from './keptHandIns';
import { SetReport } from './SetReport';
import { RESULTS_WORDS } from './words';

const NO_PASTE = { text: '', taken: 0, faults: '' };

/** Takes in pasted codes, and reports on every set that has hand-ins. */
export function Checker({ setKeys }: { readonly setKeys: readonly string[] }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const [paste, setPaste] = useState(NO_PASTE);
  const [undoNote, offer] = useUndo();
  const isUnstored = useUnstored();
  const isEmpty = setKeys.length === 0;

  function takeIn(text: string): void {
    const checked = checkPaste(text);
    const { accepted = [], refused = [] } = checked.ok ? checked.value : {};
    const faults = refused.map(({ place, owner, fault }) =>
      words.refused(place, owner && excerpt(owner), words.refusals[fault]),
    );
    if (!checked.ok) faults.push(words[checked.fault]);
    else if (text.trim() && accepted.length + refused.length === 0) faults.push(words.noCodes);
    // Codes that stayed in the field would be taken in again with the next paste, even after they had been deleted.
    setPaste({ text: accepted.length > 0 ? '' : text, taken: accepted.length, faults: faults.join('\n') });
    if (accepted.length === 0) return;
    keepHandIns(accepted);
    // The first results move this part to the top of the page.
    if (isEmpty) scrollTo(0, 0);
  }

  const offerUndo: OfferUndo = (action) => {
    setPaste({ ...paste, taken: 0 });
    offer(action);
  };

  return (
    <>
      <section className={isEmpty ? 'card stack' : 'stack'} aria-label={words.check}>
        {isEmpty && <h2>{words.check}</h2>}
        {isEmpty && <p>{words.scan}</p>}
        <TextArea
          label={words.handIns}
          className="field item-list"
          rows={isEmpty ? 3 : 1}
          spellCheck={false}
          placeholder={isEmpty ? words.pasteHere : words.pasteMore}
          value={paste.text}
          onText={takeIn}
        />
        {paste.taken > 0 && <p role="status">{words.taken(paste.taken)}</p>}
        <Alert text={paste.faults} />
        <Alert text={isUnstored && words.notStored} />
        {setKeys.map((setKey) => (
          <KeptReport key={setKey} {...{ setKey, offerUndo }} />
        ))}
        <p className="soft small">{words.honesty}</p>
      </section>
      {undoNote}
    </>
  );
}

function KeptReport({ setKey, offerUndo }: { readonly setKey: string; readonly offerUndo: OfferUndo }): ReactNode {
  const results = useResults(setKey);
  return results && <SetReport {...{ results, offerUndo }} />;
}
