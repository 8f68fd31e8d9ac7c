import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { Title } from '../../shell/Title';
import { SHELL_WORDS } from '../../shell/words';
import { LinkButton } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import type { CodeFault } from './model/set';
import { SET_WORDS } from './words';

export function BrokenSet({ fault }: { readonly fault: CodeFault }): ReactNode {
  const { brokenLink, toPuzzles } = useWords(SHELL_WORDS);
  return (
    <main className="mishap card stack">
      <Title text={brokenLink} />
      <p role="alert">{useWords(SET_WORDS).faults[fault]}</p>
      <LinkButton href={links.home} label={toPuzzles} />
    </main>
  );
}
