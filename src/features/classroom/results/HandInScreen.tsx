import './results.css';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { links } from '../../../address/links';
import { excerpt } from '../../../core/result';
import { Header } from '../../../shell/Header';
import { Mishap } from '../../../shell/Mishap';
import { Title } from '../../../shell/Title';
import { LinkButton } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { useWords } from '../../../ui/preferences';
import { type CheckedHandIn, checkHandIn } from '../model/check';
import { ownerOf } from '../model/handIn';
import { keyOf } from '../model/set';
import { SetLabel } from '../SetLabel';
import { Grid } from './Grid';
import { keepHandIns, useResults } from './keptHandIns';
import { RESULTS_WORDS } from './words';

/** Where a pupil's QR code leads. It asks nothing of the solver, since a teacher opens thirty of these in a row. */
export default function HandInScreen({ code }: { readonly code: string }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const checked = useMemo(() => checkHandIn(code.toUpperCase()), [code]);
  const allResults = <LinkButton href={links.classroom} label={words.allResults} tone="accent" />;
  if (checked.ok) return <Receipt handIn={checked.value}>{allResults}</Receipt>;
  const owner = ownerOf(code.toUpperCase());
  const why = words.refusedLink(owner && excerpt(owner), words.refusals[checked.fault]);
  return (
    <Mishap title={words.notAdded} why={why}>
      {allResults}
    </Mishap>
  );
}

function Receipt({ handIn, children }: { readonly handIn: CheckedHandIn; readonly children: ReactNode }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const [isStored, setStored] = useState(true);
  useLayoutEffect(() => setStored(keepHandIns([handIn])), [handIn]);
  const results = useResults(keyOf(handIn.set));
  return (
    <>
      <Header />
      <main className="classroom stack">
        <div className="card receipt" role="status">
          <Icon name="check" />
          <Title text={words.added(handIn.name)} />
          <p>{isStored ? words.scanNext : <span className="fault">{words.notStored}</span>}</p>
        </div>
        <div>
          <SetLabel set={handIn.set} as="h2" more={words.pupils(results?.pupils.length ?? 0)} />
        </div>
        {results && <Grid results={results} />}
        {children}
      </main>
    </>
  );
}
