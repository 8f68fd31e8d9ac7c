import { LANGUAGE_TAGS, type Language } from '../../core/language';

const STYLES = {
  brief: { month: 'short', day: 'numeric' },
  day: { weekday: 'short', month: 'short', day: 'numeric' },
  full: { dateStyle: 'long' },
  month: { year: 'numeric', month: 'long' },
  weekday: { weekday: 'narrow' },
} as const;

export function wordDate(date: string, style: keyof typeof STYLES, language: Language): string {
  const locale = language === 'en' ? 'en-GB' : LANGUAGE_TAGS[language];
  return new Date(date).toLocaleDateString(locale, { ...STYLES[style], timeZone: 'UTC' });
}
