import { memo, type ReactNode, Suspense } from 'react';
import { links } from '../../../address/links';
import { sentences } from '../../../i18n/phrases';
import { useView } from '../../../shell/usePuzzle';
import { Waiting } from '../../../shell/Waiting';
import { Button } from '../../../ui/Button';
import { download } from '../../../ui/download';
import { usePreferences, useWords } from '../../../ui/preferences';
import type { SetResults } from '../model/check';
import { csvOf } from '../model/csv';
import type { Stumble } from '../model/mistakes';
import { titleOf } from '../pupil/items';
import { SET_WORDS } from '../pupil/words';
import { CHECKER_WORDS } from './checkerWords';
import { Grid } from './Grid';
import { useJudgement } from './useJudgement';

const MOST_STUMBLES = 8;

/** How a class did with one set. */
export const SetReport = memo(function SetReport({ results }: { readonly results: SetResults }): ReactNode {
  const words = useWords(CHECKER_WORDS);
  const { untitled } = useWords(SET_WORDS);
  const { language } = usePreferences();
  const { set, pupils } = results;
  const { bests, stumbles, asked } = useJudgement(results);
  const title = set.title || untitled;
  const titles = set.items.map((item) => titleOf(item, language));
  const saveCsv = (): void => download(`${title}.csv`, 'text/csv;charset=utf-8', csvOf(results, titles, words.csv));

  return (
    <section className="stack set-report">
      <div className="row spread">
        <div>
          <h3>{title}</h3>
          <p className="soft small" role="status">
            {sentences(
              language,
              words.pupils(pupils.length),
              set.allowsHelp ? words.helpOn : words.helpOff,
              set.showsBest ? words.bestOn : words.bestOff,
            )}
          </p>
        </div>
        <Button label={words.download} tone="accent" onClick={saveCsv} />
      </div>
      <Grid results={results} bests={bests} />
      <p className="soft small">{words.legend}</p>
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
});

function StumbleCard({ stumble, outOf }: { readonly stumble: Stumble; readonly outOf: number }): ReactNode {
  const words = useWords(CHECKER_WORDS);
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
