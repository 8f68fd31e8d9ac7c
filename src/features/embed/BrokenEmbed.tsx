import type { ReactNode } from 'react';
import type { Fault } from '../../core/result';
import { wordFault } from '../../families';
import { SHELL_WORDS } from '../../shell/words';
import { usePreferences, useWords } from '../../ui/preferences';

/** It has no link, which would open the whole game inside someone's frame. */
export function BrokenEmbed({ id, fault }: { readonly id: string; readonly fault: Fault }): ReactNode {
  return (
    <main className="mishap card stack">
      <h1>{useWords(SHELL_WORDS).brokenLink}</h1>
      <p role="alert">{wordFault(id, fault, usePreferences().language)}</p>
    </main>
  );
}
