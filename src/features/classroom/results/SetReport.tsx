import { type ReactNode, Suspense } from 'react';
import { links } from '../../../address/links';
import { useView } from '../../../shell/usePuzzle';
import { Waiting } from '../../../shell/Waiting';
import { Button } from '../../../ui/Button';
import { download } from '../../../ui/download';
import { usePreferences, useWords } from '../../../ui/preferences';
import { titleOf } from '../items';
import type { CheckedHandIn } from '../model/check';
import { csvOf } from '../model/csv';
import type { Stumble } from '../model/mistakes';
import type { SetResults } from '../model/results';
import { SetFacts } from '../SetFacts';
import { SET_WORDS } from '../words';
import { Grid } from './Grid';
import { useJudgement } from './useJudgement';
import { RESULTS_WORDS } from './words';

const MOST_STUMBLES = 8;

export type OnDelete = (whose: string, handIns: readonly CheckedHandIn[]) => void;

/** How a class did with one set. */
export function SetReport({
  results,
  onDelete,
}: {
  readonly results: SetResults;
  readonly onDelete: OnDelete;
}): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { untitled } = useWords(SET_WORDS);
  const { language } = usePreferences();
  const { set, pupils } = results;
  const { bests, stumbles, asked } = useJudgement(results);
  const title = set.title || untitled;
  const titles = set.items.map((item) => titleOf(item, language));
  const saveCsv = (): void => download(`${title}.csv`, 'text/csv;charset=utf-8', csvOf(results, titles, words.csv));
  const rules = pupils.flatMap(({ name, rules: own }) => Object.entries(own).map(([id, text]) => ({ name, id, text })));
  const deleteAll = (): void =>
    onDelete(
      title,
      pupils.flatMap(({ handIns }) => handIns),
    );

  return (
    <section className="stack set-report">
      <div className="row spread">
        <div>
          <h3 dir="auto">{title}</h3>
          <p role="status">
            <SetFacts set={set} more={words.pupils(pupils.length)} />
          </p>
        </div>
        <div className="row">
          <Button label={words.download} tone="accent" onClick={saveCsv} />
          <Button label={words.deleteAll} tone="quiet" onClick={deleteAll} />
        </div>
      </div>
      <Grid results={results} bests={bests} onDelete={({ name, handIns }) => onDelete(name, handIns)} />
      <p className="soft small">{words.legend}</p>
      {rules.length > 0 && (
        <>
          <h3>{words.rules}</h3>
          <ul className="pupils-rules">
            {rules.map(({ name, id, text }) => (
              <li key={`${id} ${name}`}>
                <bdi translate="no">{name}</bdi>
                <p dir="auto">{text}</p>
              </li>
            ))}
          </ul>
        </>
      )}
      <h3>{words.wentWrong}</h3>
      <Suspense>
        <ul className="stumbles">
          {stumbles.slice(0, MOST_STUMBLES).map((stumble) => (
            <StumbleCard key={`${stumble.puzzle.id} ${stumble.position}`} stumble={stumble} outOf={pupils.length} />
          ))}
        </ul>
      </Suspense>
      {asked.reply ? stumbles.length === 0 && <p className="soft">{words.noMistakes}</p> : <Waiting {...asked} />}
    </section>
  );
}

function StumbleCard({ stumble, outOf }: { readonly stumble: Stumble; readonly outOf: number }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { puzzle, position, opening, pupils } = stumble;
  const { Thumb } = useView(puzzle);
  return (
    <li>
      <a className="card" href={links.wall(puzzle.id, opening)}>
        <span className="item-picture">
          <Thumb puzzle={puzzle} position={position} />
        </span>
        <b>{titleOf(puzzle.id, usePreferences().language)}</b>
        <span className="soft small">{words.stumbled(pupils, outOf, opening.length)}</span>
        <span className="stumble-way">{words.project}</span>
      </a>
    </li>
  );
}
