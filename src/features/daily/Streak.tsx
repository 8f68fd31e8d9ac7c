import type { ReactNode } from 'react';
import { range } from '../../core/numbers';
import { addDays, weekdayOf } from '../../levels/daily';
import { useSaved } from '../../save/progress';
import { useWords } from '../../ui/preferences';
import { streakOn, wonDay } from './days';
import { DAILY_WORDS } from './words';

/** This week as a row of lamps, each lit by a win on its day, and the days in a row. */
export function Streak({ today }: { readonly today: string }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const days = useSaved((save) => streakOn(save, today));
  const week = range(7).map((weekday) => addDays(today, weekday - weekdayOf(today)));
  return (
    <p className="streak" data-streak={days}>
      <span className="lamps" aria-hidden="true">
        {week.map((date) => (
          <Lamp key={date} date={date} isToday={date === today} />
        ))}
      </span>
      <span>{days > 0 ? words.streak(days) : words.everyDay}</span>
    </p>
  );
}

function Lamp({ date, isToday }: { readonly date: string; readonly isToday: boolean }): ReactNode {
  const isLit = useSaved((save) => wonDay(save, date)?.isOnTime);
  return <i className={`${isLit ? 'lit' : ''} ${isToday ? 'is-today' : ''}`} />;
}
