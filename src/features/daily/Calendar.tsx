import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { range } from '../../core/numbers';
import { addDays, FIRST_DATE, weekdayOf } from '../../levels/daily';
import { useProgress } from '../../save/progress';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { Stars } from '../../ui/Stars';
import { useVisitState } from '../../ui/visit';
import { wordDate } from './dates';
import { wonDay } from './days';
import { DAILY_WORDS } from './words';

const LONGEST_MONTH = 31;

function firstOfMonth(date: string): string {
  return `${date.slice(0, 8)}01`;
}

interface Props {
  /** Its month is shown first. */
  readonly around: string;
  readonly today: string;
  readonly onPick?: () => void;
}

export function Calendar({ around, today, onPick }: Props): ReactNode {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const [first, setFirst] = useVisitState('month', firstOfMonth(around));
  const next = firstOfMonth(addDays(first, LONGEST_MONTH));
  const dates = range(LONGEST_MONTH)
    .map((day) => addDays(first, day))
    .filter((date) => date < next);
  const turn = { iconOnly: true, tone: 'quiet' } as const;
  return (
    <section className="calendar">
      <div className="spread">
        <Button
          {...turn}
          label={words.monthBefore}
          icon="back"
          disabled={first <= FIRST_DATE}
          onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}
        />
        <h3 aria-live="polite">{wordDate(first, 'month', language)}</h3>
        <Button {...turn} label={words.monthAfter} icon="on" disabled={next > today} onClick={() => setFirst(next)} />
      </div>
      <div className="calendar-row soft" aria-hidden="true">
        {range(7).map((weekday) => (
          <span key={weekday}>{wordDate(addDays(first, weekday - weekdayOf(first)), 'weekday', language)}</span>
        ))}
      </div>
      <ol className="calendar-row">
        {dates.map((date) => (
          <li key={date} style={{ gridColumn: weekdayOf(date) + 1 }}>
            <Day date={date} today={today} onPick={onPick} />
          </li>
        ))}
      </ol>
      <p className="soft">{words.calendarNote}</p>
    </section>
  );
}

function Day({ date, today, onPick }: Omit<Props, 'around'> & { readonly date: string }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const { stars, isOnTime } = wonDay(useProgress(), date) ?? {};
  const face = (
    <>
      <span className="numeral" aria-hidden="true">
        {Number(date.slice(8))}
      </span>
      <span className="spoken">{wordDate(date, 'full', language)}</span>
      {stars !== undefined && <Stars count={stars} />}
      {isOnTime && <span className="spoken">{words.onTheDay}</span>}
    </>
  );
  const className = `day ${isOnTime ? 'lit' : ''}`;
  if (date < FIRST_DATE || date > today) return <span className={className}>{face}</span>;
  return (
    <a className={className} href={links.daily(date)} aria-current={date === today && 'date'} onClick={onPick}>
      {face}
    </a>
  );
}
