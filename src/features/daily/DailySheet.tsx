import './daily.css';
import type { ReactNode } from 'react';
import { LocalOnly } from '../../shell/LocalOnly';
import type { Asked } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { SendButton } from '../../ui/SendButton';
import { Calendar } from './Calendar';
import { Streak } from './Streak';
import type { SharedResult } from './useSharedResult';
import { useToday } from './useToday';
import { DAILY_WORDS } from './words';

interface Props {
  readonly date: string;
  readonly result: Asked<SharedResult> | null;
  readonly onClose: () => void;
}

/** A day's result, if it is won, above the streak and the calendar. */
export function DailySheet({ date, result, onClose }: Props): ReactNode {
  const words = useWords(DAILY_WORDS);
  const today = useToday();
  return (
    <Dialog title={result ? words.myResult : words.calendar} onClose={onClose}>
      {result && (result.reply ? <Shared {...result.reply} /> : <Waiting {...result} />)}
      <Streak today={today} />
      <Calendar around={date} today={today} onPick={onClose} />
    </Dialog>
  );
}

function Shared({ heading, losses, isCutShort, facts, text }: SharedResult): ReactNode {
  const words = useWords(DAILY_WORDS);
  return (
    <div className="daily-result card stack">
      <b>{heading}</b>
      <ol className="strip numeral">
        {[...losses.entries()].map(([step, lost]) => (
          <li key={step} className={`lost-${lost}`}>
            <span className={lost === 0 ? 'spoken' : undefined}>{`+${lost}`}</span>
          </li>
        ))}
        {isCutShort && <li>…</li>}
      </ol>
      <b>{facts}</b>
      <p className="soft">{words.key}</p>
      <div className="row">
        <SendButton label={words.send} what={{ text }} />
        <CopyButton label={words.copyResult} text={text} />
      </div>
      <LocalOnly />
    </div>
  );
}
