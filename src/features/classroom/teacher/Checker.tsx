import { type ReactNode, useDeferredValue, useId, useMemo } from 'react';
import { excerpt } from '../../../core/result';
import { useWords } from '../../../ui/preferences';
import { useVisitState } from '../../../ui/visit';
import { checkHandIns, LONGEST_PASTE, MOST_CODES, MOST_MOVES } from '../model/check';
import { LONGEST_CODE, MOST_UNPACKED } from '../model/envelope';
import { keyOf } from '../model/set';
import { CHECKER_WORDS } from './checkerWords';
import { SetReport } from './SetReport';

const LIMITS = { pasteTooLong: LONGEST_PASTE, tooManyCodes: MOST_CODES, tooManyMoves: MOST_MOVES };

export function Checker(): ReactNode {
  const words = useWords(CHECKER_WORDS);
  const id = useId();
  const [text, setText] = useVisitState('handIns', '');
  const pasted = useDeferredValue(text);
  const checked = useMemo(() => checkHandIns(pasted), [pasted]);
  const { sets = [], refused = [] } = checked.ok ? checked.value : {};
  const isBarren = pasted.trim() !== '' && sets.length + refused.length === 0;
  const reasons = { ...words.refusals, tooLarge: words.tooLarge(LONGEST_CODE, MOST_UNPACKED) };

  return (
    <section className="card stack">
      <h2>{words.check}</h2>
      <div className="labelled">
        <label htmlFor={id}>{words.handIns}</label>
        <textarea
          id={id}
          className="field item-list"
          rows={3}
          spellCheck={false}
          placeholder={words.pasteHere}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </div>
      <p className="soft small">{words.honesty}</p>
      {isBarren && (
        <p role="alert" className="fault">
          {checked.ok ? words.noCodes : words[checked.fault](LIMITS[checked.fault])}
        </p>
      )}
      {refused.length > 0 && (
        <div role="alert" className="fault refusals">
          {refused.map(({ place, owner, fault }) => (
            <p key={place}>{words.refused(place, owner && excerpt(owner), reasons[fault])}</p>
          ))}
        </div>
      )}
      {sets.map((results) => (
        <SetReport key={keyOf(results.set)} results={results} />
      ))}
    </section>
  );
}
