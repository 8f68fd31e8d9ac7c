import type { ReactNode } from 'react';
import { links } from '../address/links';
import { familiesWith } from '../families/ui';
import { LinkButton } from '../ui/Button';
import { useWords } from '../ui/preferences';
import { Languages } from './Languages';
import { SettingsButton } from './SettingsButton';
import { SHELL_WORDS } from './words';

/** For every screen but a board, which has a header of its own. */
export function Header(): ReactNode {
  const words = useWords(SHELL_WORDS);
  return (
    <header className="header">
      <a className="brand numeral" href={links.home} lang="en" translate="no">
        <img src="./icon.svg" alt="" width="28" height="28" />
        <span>Pour &amp; Leap</span>
      </a>
      <nav>
        <LinkButton href={links.create(familiesWith('editor')[0].name)} label={words.create} icon="edit" tone="quiet" />
        <LinkButton href={links.classroom} label={words.classroom} icon="board" tone="quiet" />
      </nav>
      <Languages />
      <SettingsButton />
    </header>
  );
}
