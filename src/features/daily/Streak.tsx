import type { ReactNode } from 'react';
import { range } from '../../core/numbers';
import { addDays, weekdayOf } from '../../levels/daily';
import { useProgress } from '../../save/progress';
import { useWords } from '../../ui/preferences';
import { isOpen, streaksOn, wonDay } from './days';
import { useClock } from './useToday';
import { DAILY_WORDS } from './words';

/** This week as a row of lamps, each lit by a win on its day, and the days in a row. */
export function Streak({ today }: { readonly today: string }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const save = useProgress();
  // The streak can also be lost in the small hours, when last night's puzzle runs out of time.
  useClock((now) => isOpen(save, addDays(today, -1), now));
  const { current: days, longest } = streaksOn(save, new Date());
  const week = range(7).map((weekday) => addDays(today, weekday - weekdayOf(today)));
  return (
    <p className="streak" data-streak={days} data-longest-streak={longest}>
      <span className="lamps" aria-hidden="true">
        {week.map((date) => (
          <i
            key={date}
            className={`${wonDay(save, date)?.isOnTime ? 'lit' : ''} ${date === today ? 'is-today' : ''}`}
          />
        ))}
      </span>
      <span>{days > 0 ? words.streak(days) : words.everyDay}</span>
      {longest > 0 && <small className="soft">{words.longest(longest)}</small>}
    </p>
  );
}
