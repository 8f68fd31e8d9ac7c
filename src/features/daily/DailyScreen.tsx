import { type ReactNode, useEffect, useState } from 'react';
import { links } from '../../address/links';
import { excerpt } from '../../core/result';
import { puzzleOf } from '../../families';
import { type Daily, dailyOn, FIRST_DATE, isDate, localDate } from '../../levels/daily';
import { progress } from '../../save/progress';
import { useNewSession } from '../../session/context';
import { FREE_PLAY } from '../../session/policy';
import { Sheets, useSheet } from '../../shell/Sheets';
import { Title } from '../../shell/Title';
import { SHELL_WORDS } from '../../shell/words';
import { Button, LinkButton } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { usePreferences, useWords } from '../../ui/preferences';
import { PlayTable } from '../play/PlayTable';
import { useLinkedGame } from '../play/useLinkedGame';
import { PLAY_WORDS } from '../play/words';
import { DailySheet } from './DailySheet';
import { wordDate } from './dates';
import { recordWin } from './days';
import { useSharedResult } from './useSharedResult';
import { useToday } from './useToday';
import { DAILY_WORDS } from './words';

/** Without a date it is the day on which it opened, so that midnight takes no game away. */
export default function DailyScreen({ date: named }: { readonly date: string }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const today = useToday();
  const [date] = useState(() => named || localDate(new Date()));
  if (!isDate(date)) return <NoDaily why={words.notADate(excerpt(date), FIRST_DATE)} />;
  const daily = dailyOn(date);
  if (!daily) return <NoDaily why={words.tooEarly(wordDate(FIRST_DATE, 'full', language))} />;
  if (date > today) return <NoDaily why={words.notYet(daily.number, wordDate(date, 'full', language))} />;
  return <DailyTable daily={daily} />;
}

function DailyTable({ daily: given }: { readonly daily: Daily }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const playWords = useWords(PLAY_WORDS);
  const { language } = usePreferences();
  const [daily] = useState(given);
  const [puzzle] = useState(() => puzzleOf(daily.id));
  const session = useNewSession({ puzzle, save: progress, policy: FREE_PLAY });
  useEffect(() => session.store.subscribe(() => recordWin(session, daily)), [session, daily]);
  useLinkedGame(session, '');
  const result = useSharedResult(daily);
  const [sheet, setSheet] = useSheet<'result'>();
  const close = (): void => setSheet(null);
  return (
    <>
      <PlayTable
        session={session}
        title={`${words.number(daily.number)} · ${wordDate(daily.date, 'brief', language)}`}
        back={{ href: links.home, label: playWords.back }}
        hasTools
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

function NoDaily({ why }: { readonly why: string }): ReactNode {
  const words = useWords(DAILY_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const hasToday = useToday() >= FIRST_DATE;
  return (
    <main className="mishap card stack">
      <Title text={words.noDaily} />
      <p role="alert">{why}</p>
      {hasToday && <LinkButton href={links.daily()} label={words.playToday} tone="primary" />}
      <LinkButton href={links.home} label={shellWords.toPuzzles} />
    </main>
  );
}
