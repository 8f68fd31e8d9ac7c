import type { ReactNode } from 'react';
import { links } from '../address/links';
import { Button, LinkButton } from '../ui/Button';
import { useWords } from '../ui/preferences';
import { Title } from './Title';
import { SHELL_WORDS } from './words';

/** A way out, in place of a screen that could not be shown. */
export function Failure(): ReactNode {
  const words = useWords(SHELL_WORDS);
  return (
    <main className="mishap card stack">
      <Title text={words.crashed} />
      <p role="alert">{words.crashedWhy}</p>
      <Button label={words.reload} tone="primary" onClick={() => location.reload()} />
      <LinkButton href={links.home} label={words.toPuzzles} />
    </main>
  );
}
