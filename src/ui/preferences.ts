import { createContext, useContext } from 'react';
import type { Dictionary, Language } from '../core/language';

export interface Preferences {
  readonly language: Language;
  /** Multiplies the length of every animation; 0 for none. */
  readonly tempo: number;
}

export const PreferencesContext = createContext<Preferences>({ language: 'en', tempo: 1 });

export function usePreferences(): Preferences {
  return useContext(PreferencesContext);
}

export function useWords<Words>(words: Dictionary<Words>): Words {
  return words[usePreferences().language];
}
