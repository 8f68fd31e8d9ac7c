import type { ReactNode } from 'react';
import { downloadProgress } from '../../../shell/downloadProgress';
import { SHELL_WORDS } from '../../../shell/words';
import { Button } from '../../../ui/Button';
import { download } from '../../../ui/download';
import { useWords } from '../../../ui/preferences';
import { useItemTitle } from '../items';
import { csvOf } from '../model/csv';
import type { SetResults } from '../model/results';
import { keyOf } from '../model/set';
import { SetLabel } from '../SetLabel';
import { useTimeText } from '../useTimeText';
import { SET_WORDS } from '../words';
import { useUnstored } from './keptHandIns';
import { RESULTS_WORDS } from './words';

/** Says which set a grid is of, and offers the two ways to take its results out of the browser. */
export function ResultsHead({ results }: { readonly results: SetResults }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { untitled } = useWords(SET_WORDS);
  const titleOf = useItemTitle();
  const timeText = useTimeText();
  const { set, pupils, at } = results;
  const isUnstored = useUnstored(keyOf(set));
  const saveCsv = (): void =>
    download(
      `${set.title || untitled}.csv`,
      'text/csv;charset=utf-8',
      csvOf(results, set.items.map(titleOf), words.csv),
    );
  return (
    <div className="results-head">
      <div>
        <SetLabel set={set} as="h2" more={[words.pupils(pupils.length), timeText(at)]} />
      </div>
      <div className="row">
        <Button label={words.download} tone="accent" onClick={saveCsv} />
        <Button label={useWords(SHELL_WORDS).saveCopy} tone="accent" onClick={downloadProgress} />
      </div>
      {!isUnstored && <p className="soft small">{words.takeCopy}</p>}
    </div>
  );
}
