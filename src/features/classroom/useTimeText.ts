import { useMemo } from 'react';
import { LANGUAGE_TAGS } from '../../core/language';
import { usePreferences } from '../../ui/preferences';

/** Writes a moment in the page's language, without its date if that is the same as the date of `beside`. */
export function useTimeText(): (at: number, beside?: number) => string {
  const tag = LANGUAGE_TAGS[usePreferences().language];
  return useMemo(() => {
    const [time, whole] = [undefined, 'medium' as const].map(
      (dateStyle) => new Intl.DateTimeFormat(tag, { dateStyle, timeStyle: 'short', hourCycle: 'h23' }),
    );
    const dayOf = (at: number): string => new Date(at).toDateString();
    return (at, beside) => (beside !== undefined && dayOf(at) === dayOf(beside) ? time : whole).format(at);
  }, [tag]);
}
