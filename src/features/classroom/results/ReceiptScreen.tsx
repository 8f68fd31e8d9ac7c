import './results.css';
import type { ReactNode } from 'react';
import { links } from '../../../address/links';
import { Header } from '../../../shell/Header';
import { Mishap } from '../../../shell/Mishap';
import { Title } from '../../../shell/Title';
import { LinkButton } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { useWords } from '../../../ui/preferences';
import { useUndo } from '../undo';
import { Grid, NameAndTime } from './Grid';
import { keptHandIn, useResults, useUnstored } from './keptHandIns';
import { Namesakes, type RowProps } from './Namesakes';
import { ResultsHead } from './ResultsHead';
import { useJudgement } from './useJudgement';
import { RESULTS_WORDS } from './words';

export function AllResults(): ReactNode {
  return <LinkButton href={links.classroom} label={useWords(RESULTS_WORDS).allResults} tone="accent" />;
}

/** Confirms the hand-in whose entry has this name, and shows the class so far. */
export default function ReceiptScreen({ name }: { readonly name: string }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const results = useResults(name.split('-')[0]);
  const isUnstored = useUnstored(name);
  const handIn = keptHandIn(name);
  const pupil = results?.pupils.find(({ handIns }) => handIns.some(({ code }) => code === handIn?.code));
  if (!results || !pupil || !handIn) {
    return (
      <Mishap title={words.gone} why={words.goneWhy}>
        <AllResults />
      </Mishap>
    );
  }
  return (
    <>
      <Header />
      <main className="classroom stack">
        <div className={isUnstored ? 'card receipt unstored' : 'card receipt'} role="status">
          <Icon name={isUnstored ? 'close' : 'check'} />
          <Title text={words[isUnstored ? 'notSaved' : 'added'](handIn.name)} />
          <p>{isUnstored ? words.notStored : words.scanNext}</p>
          <AllResults />
        </div>
        <ClassSoFar {...{ results, pupil }} />
      </main>
    </>
  );
}

function ClassSoFar({ results, pupil }: Omit<RowProps, 'offerUndo'>): ReactNode {
  const [undoNote, offerUndo] = useUndo();
  // A teacher opens thirty of these in a row, so the games are not searched for mistakes.
  const { bests } = useJudgement(results, 'bests');
  const nameOf = (one: RowProps['pupil']): ReactNode => (
    <div className="pupil-name" aria-current={one === pupil}>
      <NameAndTime results={results} pupil={one} />
    </div>
  );
  return (
    <>
      <Namesakes {...{ results, pupil, offerUndo }} />
      <section className="card stack set-report">
        <ResultsHead results={results} />
        <Grid {...{ results, bests, nameOf }} />
      </section>
      {undoNote}
    </>
  );
}
