import type { ReactNode } from 'react';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { useGenerator } from './useGenerator';
import { ENDLESS_WORDS } from './words';

/** Opens a new puzzle of the same family as this one, and about as hard. */
export default function Another({ like }: { readonly like: string }): ReactNode {
  const words = useWords(ENDLESS_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const { state, order } = useGenerator();
  return (
    <Button
      label={state === 'failed' ? shellWords.searchAgain : words.another}
      tone="primary"
      disabled={state === 'making'}
      onClick={() => order({ like })}
    />
  );
}
