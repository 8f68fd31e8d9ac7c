import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { useWords } from '../ui/preferences';
import type { Asked } from './useSolver';
import { SHELL_WORDS } from './words';

/** Stands in for an answer that has not come. */
export function Waiting({ searched, retry }: Asked<unknown>): ReactNode {
  const words = useWords(SHELL_WORDS);
  if (!retry) return <p className="soft">{words.searching(searched)}</p>;
  return (
    <div className="row">
      <p className="fault">{words.solverFailed}</p>
      <Button label={words.searchAgain} tone="accent" onClick={retry} />
    </div>
  );
}
