import { type ReactNode, useEffect, useState } from 'react';
import { links } from '../../address/links';
import { excerpt } from '../../core/result';
import { puzzleOf } from '../../families';
import { sentences } from '../../i18n/phrases';
import { type Daily, dailyOn, FIRST_DATE, isDate, localDate } from '../../levels/daily';
import { progress } from '../../save/progress';
import { useNewSession } from '../../session/context';
import { FREE_PLAY } from '../../session/policy';
import { Mishap } from '../../shell/Mishap';
import { Sheets, useSheet } from '../../shell/Sheets';
import { Button, LinkButton } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { usePreferences, useWords } from '../../ui/preferences';
import { recall, remember } from '../../ui/visit';
import { PlayTable } from '../play/PlayTable';
import { useLinkedGame } from '../play/useLinkedGame';
import { PLAY_WORDS } from '../play/words';
import { DailySheet } from './DailySheet';
import { wordDate } from './dates';
import { dayCredited, followDay, resultOn } from './days';
import { useSharedResult } from './useSharedResult';
import { useClock, useToday } from './useToday';
import { DAILY_WORDS } from './words';

/** A visit to `#/daily` keeps the date on which it opened, through midnight and reloads, until that day is won and over. */
function dateOfVisit(): string {
  const kept = dailyOn(recall<string>('date') ?? localDate(new Date()));
  const isDone = !kept || (resultOn(progress, kept) && dayCredited(progress, kept.date, Date.now()) !== kept.date);
  const date = isDone ? localDate(new Date()) : kept.date;
  remember('date', date);
  return date;
}

export default function DailyScreen({ date: named }: { readonly date: string }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const today = useToday();
  const [date] = useState(() => named || dateOfVisit());
  const [daily] = useState(isDate(date) ? dailyOn(date) : null);
  if (daily && date <= today) return <DailyTable daily={daily} />;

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

function DailyTable({ daily }: { readonly daily: Daily }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const [puzzle] = useState(() => puzzleOf(daily.id));
  const session = useNewSession({ puzzle, save: progress, policy: FREE_PLAY });
  useEffect(() => followDay(session, daily), [session, daily]);
  useLinkedGame(session, '');
  const result = useSharedResult(daily);
  const [sheet, setSheet] = useSheet<'result'>();
  const close = (): void => setSheet(null);
  return (
    <>
      <PlayTable
        session={session}
        title={`${words.number(daily.number)} · ${wordDate(daily.date, 'brief', language)}`}
        back={{ href: links.home, label: useWords(PLAY_WORDS).back }}
        hasTools
        underTask={useDayNote(daily)}
        onward={<Button label={words.myResult} tone="primary" onClick={() => setSheet('result')} />}
        afterWin={
          result?.reply && (
            <div className="copy-result">
              <CopyButton label={words.copyResult} text={result.reply.text} />
            </div>
          )
        }
      />
      <Sheets open={sheet} onClose={close}>
        <DailySheet date={daily.date} result={result} onClose={close} />
      </Sheets>
    </>
  );
}

/** Says what a win would count for, where that is not plain: after midnight, or if the puzzle was won before its day. */
function useDayNote(daily: Daily): string {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const isPast = useToday() > daily.date;
  const counts = useClock(
    (now) => dayCredited(progress, daily.date, resultOn(progress, daily)?.at ?? +now) === daily.date,
  );
  // It goes by how things stood on arrival, so that the board does not shift at the moment of the win.
  const [wasWon] = useState(() => resultOn(progress, daily) !== undefined);
  const [isRepeat] = useState(() => progress.get('history', daily.id)?.firstWin !== undefined);
  if (wasWon) return '';
  return sentences(language, isPast && (counts ? words.stillCounts : words.starsOnly), isRepeat && words.playAgain);
}
