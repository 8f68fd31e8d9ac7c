import './results.css';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { links } from '../../../address/links';
import { excerpt } from '../../../core/result';
import { Header } from '../../../shell/Header';
import { Title } from '../../../shell/Title';
import { LinkButton } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { useWords } from '../../../ui/preferences';
import { type CheckedHandIn, checkHandIn } from '../model/check';
import { ownerOf } from '../model/handIn';
import { keyOf } from '../model/set';
import { SetFacts } from '../SetFacts';
import { SET_WORDS } from '../words';
import { Grid } from './Grid';
import { keepHandIns, useResults } from './keptHandIns';
import { RESULTS_WORDS } from './words';

/** Where a pupil's QR code leads. It asks nothing of the solver, since a teacher opens thirty of these in a row. */
export default function HandInScreen({ code }: { readonly code: string }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const checked = useMemo(() => checkHandIn(code.toUpperCase()), [code]);
  const owner = ownerOf(code.toUpperCase());
  return (
    <>
      <Header />
      <main className="classroom stack">
        {checked.ok ? (
          <Receipt handIn={checked.value} />
        ) : (
          <div className="card stack">
            <Title text={words.notAdded} />
            <p role="alert" className="fault">
              {words.refusedLink(owner && excerpt(owner), words.refusals[checked.fault])}
            </p>
          </div>
        )}
        <LinkButton href={links.classroom} label={words.allResults} tone="accent" />
      </main>
    </>
  );
}

function Receipt({ handIn }: { readonly handIn: CheckedHandIn }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { untitled } = useWords(SET_WORDS);
  const [isStored, setStored] = useState(true);
  useLayoutEffect(() => setStored(keepHandIns([handIn])), [handIn]);
  const results = useResults(keyOf(handIn.set));
  return (
    <>
      <div className="card receipt" role="status">
        <Icon name="check" />
        <Title text={words.added(handIn.name)} />
        <p>{isStored ? words.scanNext : <span className="fault">{words.notStored}</span>}</p>
      </div>
      <div>
        <h2 dir="auto">{handIn.set.title || untitled}</h2>
        <SetFacts set={handIn.set} more={words.pupils(results?.pupils.length ?? 0)} />
      </div>
      {results && <Grid results={results} />}
    </>
  );
}
