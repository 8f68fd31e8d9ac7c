import './investigate.css';
import type { ReactNode } from 'react';
import type { Sizes } from '../../../core/investigation';
import { BackLink } from '../../../shell/BackLink';
import { SettingsButton } from '../../../shell/SettingsButton';
import { Title } from '../../../shell/Title';
import { LinkButton } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { useVisitState } from '../../../ui/visit';
import { ItemPicture } from '../items';
import { CaseBoard } from './CaseBoard';
import { Explanation } from './Explanation';
import { type Findings, findingsIn } from './findings';
import { caseLink, type Notebook } from './notebook';
import { Prediction } from './Prediction';
import { Results } from './Results';
import { SizeSteppers } from './SizeSteppers';
import { INVESTIGATION_WORDS } from './words';

/** The investigation's page, or the case that the address goes on to name. */
export function Investigation({
  notebook,
  parts,
}: {
  readonly notebook: Notebook;
  readonly parts: readonly string[];
}): ReactNode {
  const chosen = notebook.topic.cases.find(({ sizes }) => sizes.join('-') === parts[0]);
  if (!chosen) return <NotebookPage notebook={notebook} />;
  // A case is played to the pupil only once they have committed to a prediction.
  const isWatched = parts[1] === 'watch' && notebook.save.get('guess', chosen.id) !== undefined;
  return <CaseBoard notebook={notebook} chosen={chosen} isWatched={isWatched} />;
}

function NotebookPage({ notebook }: { readonly notebook: Notebook }): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { title, question } = useWords(notebook.topic.words);
  const findings = findingsIn(notebook.save, notebook.topic);
  return (
    <main className="classroom narrow stack notebook">
      <div className="notebook-head">
        <BackLink {...notebook.back} />
        <Title text={title} />
        <SettingsButton />
      </div>
      <p>{question}</p>
      <Step title={words.tryIt}>
        <Chooser notebook={notebook} findings={findings} />
      </Step>
      <Step title={words.lookAtIt}>
        <Results topic={notebook.topic} wins={findings.wins} />
      </Step>
      <Step title={words.predictIt}>
        <Prediction notebook={notebook} findings={findings} />
      </Step>
      <Step title={words.explainIt}>
        <Explanation notebook={notebook} findings={findings} />
      </Step>
    </main>
  );
}

function Step({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section className="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Chooser({ notebook, findings }: { readonly notebook: Notebook; readonly findings: Findings }): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { topic } = notebook;
  const suggested = topic.cases.find(
    ({ id, sizes: [one, other] }) => one === other && !findings.wins.some((win) => win.id === id),
  );
  const [sizes, setSizes] = useVisitState<Sizes>('sizes', suggested?.sizes ?? [1, 1]);
  return (
    <>
      <ItemPicture item={topic.idOf(sizes)} />
      <div className="row">
        <SizeSteppers topic={topic} sizes={sizes} onChange={setSizes} />
        <LinkButton href={caseLink(notebook, sizes)} label={words.play} icon="play" tone="primary" />
      </div>
    </>
  );
}
