import { type ReactNode, useEffect, useState } from 'react';
import { links } from '../../address/links';
import { puzzleOf } from '../../families';
import { sentences } from '../../i18n/phrases';
import type { Daily } from '../../levels/daily';
import { progress } from '../../save/progress';
import { useNewSession } from '../../session/context';
import { FREE_PLAY } from '../../session/policy';
import { Sheets, useSheet } from '../../shell/Sheets';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { usePreferences, useWords } from '../../ui/preferences';
import { PlayTable } from '../play/PlayTable';
import { useLinkedGame } from '../play/useLinkedGame';
import { PLAY_WORDS } from '../play/words';
import { DailySheet } from './DailySheet';
import { wordDate } from './dates';
import { dayCredited, followDay, resultOn } from './days';
import { useSharedResult } from './useSharedResult';
import { useClock, useToday } from './useToday';
import { DAILY_WORDS } from './words';

interface Props {
  readonly daily: Daily;
  /** Moves from the address, which open as a borrowed game. */
  readonly movesText?: string;
}

/** The play screen for one day's puzzle, which keeps that day's result. */
export function DailyTable({ daily, movesText = '' }: Props): ReactNode {
  const words = useWords(DAILY_WORDS);
  const { language } = usePreferences();
  const [puzzle] = useState(() => puzzleOf(daily.id));
  const session = useNewSession({ puzzle, save: progress, policy: FREE_PLAY });
  useEffect(() => followDay(session, daily), [session, daily]);
  useLinkedGame(session, movesText);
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
        puzzleLink={links.daily(daily.date)}
        offer={result && <Button label={words.myResult} tone="accent" onClick={() => setSheet('result')} />}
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
