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
import { findingsIn } from '../model/findings';
import { workIn } from '../pupil/work';
import { CaseBoard } from './CaseBoard';
import { Explanation } from './Explanation';
import { caseLink, type Notebook, type StepProps } from './notebook';
import { Prediction } from './Prediction';
import { Results } from './Results';
import { SizeSteppers } from './SizeSteppers';
import { INVESTIGATION_WORDS } from './words';

const STEPS = [Chooser, Results, Prediction, Explanation];

interface Props {
  readonly notebook: Notebook;
  /** What follows the investigation's own address. */
  readonly parts: readonly string[];
}

/** The investigation's page, or the case that the address goes on to name. */
export function Investigation({ notebook, parts }: Props): ReactNode {
  const chosen = notebook.topic.cases.find(({ sizes }) => sizes.join('-') === parts[0]);
  if (!chosen) return <NotebookPage notebook={notebook} />;
  // A case is played to the pupil only once they have committed to a prediction.
  const isWatched = parts[1] === 'watch' && notebook.save.get('guess', chosen.id) !== undefined;
  return <CaseBoard notebook={notebook} chosen={chosen} isWatched={isWatched} />;
}

function NotebookPage({ notebook }: { readonly notebook: Notebook }): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { title, question } = useWords(notebook.topic.words);
  const work = workIn(notebook.save, { items: [notebook.topic.id] });
  const findings = findingsIn(work, notebook.topic);
  return (
    <main className="classroom narrow stack notebook">
      <div className="notebook-head">
        <BackLink {...notebook.back} />
        <Title text={title} />
        <SettingsButton />
      </div>
      <p>{question}</p>
      {[...STEPS.entries()].map(([index, Step]) => (
        <section key={index} className="card stack">
          <h2>{words.steps[index]}</h2>
          <Step notebook={notebook} work={work} findings={findings} />
        </section>
      ))}
    </main>
  );
}

function Chooser({ notebook, findings }: StepProps): ReactNode {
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
