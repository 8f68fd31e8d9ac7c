import { type ReactNode, Suspense } from 'react';
import { links } from '../../../address/links';
import { Waiting } from '../../../shell/Waiting';
import { Button } from '../../../ui/Button';
import { download } from '../../../ui/download';
import { useWords } from '../../../ui/preferences';
import { ItemPicture, useItemTitle } from '../items';
import type { CheckedHandIn } from '../model/check';
import { csvOf } from '../model/csv';
import type { SetResults } from '../model/results';
import { SetLabel } from '../SetLabel';
import { SET_WORDS } from '../words';
import { Grid } from './Grid';
import { useJudgement } from './useJudgement';
import { RESULTS_WORDS } from './words';

const MOST_STUMBLES = 8;

export type OnDelete = (whose: string, handIns: readonly CheckedHandIn[]) => void;

interface Props {
  readonly results: SetResults;
  readonly onDelete: OnDelete;
}

/** How a class did with one set. */
export function SetReport({ results, onDelete }: Props): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { untitled } = useWords(SET_WORDS);
  const titleOf = useItemTitle();
  const { set, pupils } = results;
  const { bests, stumbles, asked } = useJudgement(results);
  const title = set.title || untitled;
  const titles = set.items.map(titleOf);
  const saveCsv = (): void => download(`${title}.csv`, 'text/csv;charset=utf-8', csvOf(results, titles, words.csv));
  const rules = pupils.flatMap(({ name, rules: own = {} }) =>
    Object.entries(own).map(([id, text]) => ({ name, id, text })),
  );
  const allHandIns = pupils.flatMap(({ handIns }) => handIns);

  return (
    <section className="stack set-report">
      <div className="row spread">
        <div role="status">
          <SetLabel set={set} as="h3" more={words.pupils(pupils.length)} />
        </div>
        <div className="row">
          <Button label={words.download} tone="accent" onClick={saveCsv} />
          <Button label={words.deleteAll} tone="quiet" onClick={() => onDelete(title, allHandIns)} />
        </div>
      </div>
      <Grid results={results} bests={bests} onDelete={({ name, handIns }) => onDelete(name, handIns)} />
      <p className="soft small">{words.legend}</p>
      {rules.length > 0 && (
        <>
          <h3>{words.rules}</h3>
          <ul className="ruled pupils-rules">
            {rules.map(({ name, id, text }) => (
              <li key={`${id} ${name}`}>
                <b dir="auto" translate="no">
                  {name}
                </b>
                <p dir="auto">{text}</p>
              </li>
            ))}
          </ul>
        </>
      )}
      <h3>{words.wentWrong}</h3>
      <Suspense>
        <ul className="stumbles">
          {stumbles.slice(0, MOST_STUMBLES).map(({ puzzle: { id }, position, opening, pupils: count }) => (
            <li key={`${id} ${position}`}>
              <a className="card" href={links.wall(id, opening)}>
                <ItemPicture item={id} position={position} />
                <b>{titleOf(id)}</b>
                <span className="soft small">{words.stumbled(count, pupils.length, opening.length)}</span>
                <u>{words.project}</u>
              </a>
            </li>
          ))}
        </ul>
      </Suspense>
      {asked.reply ? stumbles.length === 0 && <p className="soft">{words.noMistakes}</p> : <Waiting {...asked} />}
    </section>
  );
}
