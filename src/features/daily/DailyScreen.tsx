import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { links } from '../../address/links';
import { excerpt } from '../../core/result';
import { dailyOn, FIRST_DATE, isDate, localDate } from '../../levels/daily';
import { progress } from '../../save/progress';
import { Mishap } from '../../shell/Mishap';
import { LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { recall, remember } from '../../ui/visit';
import { DailyTable } from './DailyTable';
import { wordDate } from './dates';
import { isOpen, resultOn } from './days';
import { useClock, useToday } from './useToday';
import { DAILY_WORDS } from './words';

/** Whether a day is still the player's concern. `keepsResult` leaves a win on the screen for as long as that is open. */
function isCurrent(date: string, now: Date, keepsResult: boolean): boolean {
  const daily = dailyOn(date);
  if (!daily) return false;
  if (isOpen(progress, date, now)) return true;
  return resultOn(progress, daily) ? keepsResult : progress.get('game', daily.id) !== undefined;
}

/** A visit to `#/daily` keeps its date through midnight and reloads, while that day can be won or has a game under way. */
function useDateOfVisit(): string {
  const today = useToday();
  const [date, setDate] = useState(() => {
    const kept = recall<string>('date');
    return kept && isCurrent(kept, new Date(), false) ? kept : localDate(new Date());
  });
  const isOver = useClock((now) => !isCurrent(date, now, true));
  if (isOver && date !== today) setDate(today);
  useEffect(() => remember('date', date), [date]);
  return date;
}

export default function DailyScreen({ date: named }: { readonly date: string }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const today = useToday();
  const dateOfVisit = useDateOfVisit();
  const date = named || dateOfVisit;
  const daily = useMemo(() => (isDate(date) ? dailyOn(date) : null), [date]);
  if (daily && date <= today) return <DailyTable key={date} daily={daily} />;

  function why(): string {
    if (!isDate(date)) return words.notADate(excerpt(date), FIRST_DATE);
    if (!daily) return words.tooEarly(wordDate(FIRST_DATE, 'full', language));
    return words.notYet(daily.number, wordDate(date, 'full', language));
  }
  return (
    <Mishap title={words.noDaily} why={why()}>
      {today >= FIRST_DATE && <LinkButton href={links.daily()} label={words.playToday} tone="primary" />}
    </Mishap>
  );
}
