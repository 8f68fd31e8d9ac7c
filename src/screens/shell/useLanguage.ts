import { useEffect, useState } from 'react';
import { chooseLanguage, type Language } from '../../i18n/language';
import { loadLanguage } from '../../i18n/loading';
import { useProgress } from '../../store/progress';

export function wantedLanguage(): Language {
  return useProgress.getState().setting.language ?? chooseLanguage(navigator.languages);
}

/** The player's language. A newly chosen one takes over once its words have come. */
export function useLanguage(): Language {
  const wanted = useProgress(wantedLanguage);
  const [loaded, setLoaded] = useState(wanted);
  useEffect(() => {
    void loadLanguage(wanted).then(() => wanted === wantedLanguage() && setLoaded(wanted));
  }, [wanted]);
  return loaded;
}
