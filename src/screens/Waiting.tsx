import type { ReactNode } from 'react';
import { useWords } from '../ui/preferences';
import { SHELL_WORDS } from './shell/words';

/** Stands in for an answer that has not come. */
export function Waiting({ searched, failed }: { readonly searched: number; readonly failed: boolean }): ReactNode {
  const words = useWords(SHELL_WORDS);
  return <p className={failed ? 'fault' : 'soft'}>{failed ? words.solverFailed : words.searching(searched)}</p>;
}
