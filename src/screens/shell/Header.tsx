import { lazy, type ReactNode, Suspense, useState } from 'react';
import { FAMILIES } from '../../core/family';
import { LANGUAGE_NAMES, LANGUAGE_TAGS, LANGUAGES } from '../../i18n/language';
import { writeEntry } from '../../store/progress';
import { Button, LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { links } from '../links';
import { SHELL_WORDS } from './words';

const SettingsDialog = lazy(() => import('../settings/SettingsDialog'));

export function Header(): ReactNode {
  const words = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <header className="header">
      <a className="brand numeral" href={links.home} lang="en">
        <img src="./icon.svg" alt="" width="28" height="28" />
        Pour &amp; Leap
      </a>
      <nav>
        <LinkButton href={links.home} label={words.puzzles} tone="quiet" />
        <LinkButton href={links.create(FAMILIES[0])} label={words.create} tone="quiet" />
      </nav>
      <fieldset className="languages" aria-label={words.language}>
        {LANGUAGES.map((option) => (
          <button
            key={option}
            type="button"
            className="button quiet"
            lang={LANGUAGE_TAGS[option]}
            aria-pressed={option === language}
            onClick={() => writeEntry('setting', 'language', option)}
          >
            {LANGUAGE_NAMES[option]}
          </button>
        ))}
      </fieldset>
      <Button label={words.settings} icon="settings" iconOnly tone="quiet" onClick={() => setShowsSettings(true)} />
      <Suspense>{showsSettings && <SettingsDialog onClose={() => setShowsSettings(false)} />}</Suspense>
    </header>
  );
}
