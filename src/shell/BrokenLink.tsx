import type { ReactNode } from 'react';
import { links } from '../address/links';
import type { Fault } from '../core/result';
import { wordFault } from '../families';
import { LinkButton } from '../ui/Button';
import { usePreferences, useWords } from '../ui/preferences';
import { Title } from './Title';
import { SHELL_WORDS } from './words';

export default function BrokenLink({ id, fault }: { readonly id: string; readonly fault: Fault }): ReactNode {
  const words = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  return (
    <main className="mishap card stack">
      <Title text={words.brokenLink} />
      <p role="alert">{wordFault(id, fault, language)}</p>
      <LinkButton href={links.home} label={words.toPuzzles} tone="primary" />
    </main>
  );
}
