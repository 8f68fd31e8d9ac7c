import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGE_TAGS, LANGUAGES } from '../core/language';
import { progress } from '../save/progress';
import { usePreferences, useWords } from '../ui/preferences';
import { SHELL_WORDS } from './words';

export function Languages(): ReactNode {
  const { language } = usePreferences();
  return (
    <fieldset className="languages" aria-label={useWords(SHELL_WORDS).language} translate="no">
      {LANGUAGES.map((option) => (
        <button
          key={option}
          type="button"
          className="button quiet"
          lang={LANGUAGE_TAGS[option]}
          aria-pressed={option === language}
          onClick={() => progress.set('setting', 'language', option)}
        >
          {LANGUAGE_NAMES[option]}
        </button>
      ))}
    </fieldset>
  );
}
