import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { type Daily, dailyOn, FIRST_DATE } from '../../levels/daily';
import { useProgress, useSaved } from '../../save/progress';
import { Sheets, useSheet } from '../../shell/Sheets';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { DailySheet } from '../daily/DailySheet';
import { wordDate } from '../daily/dates';
import { resultOn, wonDay } from '../daily/days';
import { Streak } from '../daily/Streak';
import { useSharedResult } from '../daily/useSharedResult';
import { DAILY_WORDS } from '../daily/words';
import { ENDLESS_WORDS } from '../endless/words';
import { EarnedStars, Picture, useMovesIn, usePuzzleOf } from './PuzzleCard';
import { HOME_WORDS } from './words';

export function DailyCard({ today }: { readonly today: string }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const daily = dailyOn(today);
  const isWon = useSaved((save) => daily !== null && resultOn(save, daily) !== undefined);
  const [sheet, setSheet] = useSheet<'calendar'>();
  const result = useSharedResult(sheet ? daily : null);
  const close = (): void => setSheet(null);
  if (!daily) return <p className="card">{words.tooEarly(wordDate(FIRST_DATE, 'full', language))}</p>;
  return (
    <section className="today tile">
      <TodaysLink daily={daily} />
      <div className="today-foot spread">
        <Streak today={today} />
        <Button label={isWon ? words.myResult : words.calendar} tone="quiet" onClick={() => setSheet('calendar')} />
      </div>
      <Sheets open={sheet} onClose={close}>
        <DailySheet date={today} result={result} onClose={close} />
      </Sheets>
    </section>
  );
}

function TodaysLink({ daily: { id, date, number, difficulty } }: { readonly daily: Daily }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const homeWords = useWords(HOME_WORDS);
  const { difficulties } = useWords(ENDLESS_WORDS);
  const { language } = usePreferences();
  const won = wonDay(useProgress(), date);
  const movesIn = useMovesIn(id);
  const note = movesIn > 0 ? homeWords.movesIn(movesIn) : difficulties[difficulty];
  return (
    <a className="way-in" href={links.daily()} data-daily={date}>
      <div>
        <b>{words.today}</b>
        <h2>{words.number(number)}</h2>
        <p className="soft">
          <span>{`${wordDate(date, 'day', language)} ·`}</span>
          {won ? <EarnedStars id={id} stars={won.stars} /> : <span>{note}</span>}
        </p>
      </div>
      <Picture puzzle={usePuzzleOf(id)} />
    </a>
  );
}
