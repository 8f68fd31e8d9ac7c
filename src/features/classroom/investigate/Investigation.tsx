import '../../../ui/editing/editing.css';
import './investigate.css';
import type { ReactNode } from 'react';
import { links } from '../../../address/links';
import type { Sizes } from '../../../core/investigation';
import { BackLink } from '../../../shell/BackLink';
import { SettingsButton } from '../../../shell/SettingsButton';
import { Title } from '../../../shell/Title';
import { LinkButton } from '../../../ui/Button';
import { Stepper } from '../../../ui/editing/Stepper';
import { useWords } from '../../../ui/preferences';
import { useVisitState } from '../../../ui/visit';
import { ItemPicture } from '../pupil/items';
import { CaseBoard } from './CaseBoard';
import { type Findings, findingsIn } from './findings';
import { Prediction } from './Prediction';
import { Results } from './Results';
import { caseLink, type Room } from './room';
import { INVESTIGATION_WORDS } from './words';

/** The investigation's page, or the case that the address goes on to name. */
export function Investigation({ room, parts }: { readonly room: Room; readonly parts: readonly string[] }): ReactNode {
  const chosen = room.topic.cases.find(({ sizes }) => sizes.join('-') === parts[0]);
  if (!chosen) return <Notebook room={room} />;
  // A case is played to the pupil only once they have committed to a prediction.
  const isWatched = parts[1] === 'watch' && room.save.get('guess', chosen.id) !== undefined;
  return <CaseBoard room={room} chosen={chosen} isWatched={isWatched} />;
}

function Notebook({ room }: { readonly room: Room }): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { title, question } = useWords(room.topic.words);
  const findings = findingsIn(room.save, room.topic);
  const lastGuess = findings.guesses.at(-1);
  return (
    <main className="classroom narrow stack notebook">
      <div className="notebook-head">
        <BackLink {...room.back} />
        <Title text={title} />
        <SettingsButton />
      </div>
      <p>{question}</p>
      <Step title={words.tryIt}>
        <Chooser room={room} findings={findings} />
      </Step>
      <Step title={words.lookAtIt}>
        <Results topic={room.topic} wins={findings.wins} />
      </Step>
      <Step title={words.predictIt}>
        <Prediction room={room} findings={findings} />
      </Step>
      <Step title={words.explainIt}>
        <p className={lastGuess ? undefined : 'soft'}>{lastGuess ? words.findRule : words.formulaLast}</p>
        {lastGuess && room.policy.help.includes('explorer') && (
          <LinkButton href={links.explore(lastGuess.id, 'hand')} label={words.formula} icon="explore" tone="accent" />
        )}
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

function Chooser({ room, findings }: { readonly room: Room; readonly findings: Findings }): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { topic } = room;
  const names = useWords(topic.words).sizes;
  const suggested = topic.cases.find(
    ({ id, sizes: [one, other] }) => one === other && !findings.wins.some((win) => win.id === id),
  );
  const [sizes, setSizes] = useVisitState<Sizes>('sizes', suggested?.sizes ?? [1, 1]);
  const change = (side: number, by: number) => (): void =>
    setSizes(side === 0 ? [sizes[0] + by, sizes[1]] : [sizes[0], sizes[1] + by]);
  return (
    <>
      <ItemPicture item={topic.idOf(sizes)} />
      <div className="row">
        {names.map((name, side) => (
          <Stepper
            key={name}
            label={name}
            value={String(sizes[side])}
            onLess={sizes[side] > 1 && change(side, -1)}
            onMore={sizes[side] < topic.most && change(side, 1)}
          />
        ))}
        <LinkButton href={caseLink(room, sizes)} label={words.play} icon="play" tone="primary" />
      </div>
    </>
  );
}
