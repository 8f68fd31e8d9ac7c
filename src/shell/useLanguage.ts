import { useEffect, useState } from 'react';
import { chooseLanguage, type Language } from '../i18n/language';
import { loadLanguage } from '../i18n/loading';
import { progress, useSaved, useTroubles } from '../save/progress';

export function wantedLanguage(): Language {
  return progress.get('setting', 'language') ?? chooseLanguage(navigator.languages);
}

/** The player's language. A newly chosen one takes over once its words have come. */
export function useLanguage(): Language {
  const wanted = useSaved(wantedLanguage);
  const [loaded, setLoaded] = useState(wanted);
  useEffect(() => {
    loadLanguage(wanted).then(
      () => wanted === wantedLanguage() && setLoaded(wanted),
      () => useTroubles.setState({ cannotLoad: 'shown' }),
    );
  }, [wanted]);
  return loaded;
}
