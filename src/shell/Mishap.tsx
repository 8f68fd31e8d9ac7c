import type { ReactNode } from 'react';
import { links } from '../address/links';
import { LinkButton } from '../ui/Button';
import { useWords } from '../ui/preferences';
import { Title } from './Title';
import { SHELL_WORDS } from './words';

interface Props {
  /** Without one, it is about a broken link. */
  readonly title?: string;
  readonly why: string;
  /** A better way on than going home. */
  readonly children?: ReactNode;
}

/** Stands in for a screen that cannot be shown. */
export function Mishap({ title, why, children }: Props): ReactNode {
  const words = useWords(SHELL_WORDS);
  return (
    <main className="mishap card stack">
      <Title text={title ?? words.brokenLink} />
      <p role="alert">{why}</p>
      {children}
      <LinkButton href={links.home} label={words.toPuzzles} tone={children ? undefined : 'primary'} />
    </main>
  );
}
