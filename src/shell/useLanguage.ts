import { chooseLanguage, type Language } from '../core/language';
import { useSaved } from '../save/progress';

/** The language that the player chose, or else the browser's. */
export function useLanguage(): Language {
  return useSaved((save) => save.get('setting', 'language') ?? chooseLanguage(navigator.languages));
}
