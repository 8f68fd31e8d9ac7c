import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { useWords } from '../ui/preferences';
import { Mishap } from './Mishap';
import { reloadSafely } from './reload';
import { SHELL_WORDS } from './words';

/** A way out, in place of a screen that could not be shown. */
export function Failure(): ReactNode {
  const words = useWords(SHELL_WORDS);
  return (
    <Mishap title={words.crashed} why={words.crashedWhy}>
      <Button label={words.reload} tone="primary" onClick={() => reloadSafely()} />
    </Mishap>
  );
}
