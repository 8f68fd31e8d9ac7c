import { type ReactNode, useRef } from 'react';
import { usePlay, useSession } from '../../session/context';
import { showsResult } from '../../session/derived';
import type { SessionState } from '../../session/state';
import { useNarrator } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { commentary } from './commentary';
import { FollowUp } from './FollowUp';
import { Result, type ResultProps } from './Result';
import { isJammed } from './stuck';
import { PLAY_WORDS } from './words';

/** An opening message of this many characters leaves a phone no room for the rules. They follow the first tap. */
const LONG_OPENING = 100;

function toneOf(state: SessionState): string | undefined {
  const { message, hint } = state;
  if (message.kind === 'hint' && hint?.kind === 'move') return 'advice';
  return message.kind === 'hint' || message.kind === 'refused' || isJammed(state) ? 'fault' : undefined;
}

interface Props extends ResultProps {
  /** Set where Share has no other way in: on a phone, a replay takes the place of the button More. */
  readonly onShare?: (() => void) | null;
}

/** One area of a fixed size. It holds the result, or the latest message, or else the rules. */
export function Status({ onShare, ...props }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const state = usePlay((all) => all);
  const { puzzle, message, mode } = state;
  const narrator = useNarrator(puzzle);
  const { spoken, written } = commentary(session, narrator, usePreferences().language);
  const hasResult = showsResult(state);
  const showsRules = mode.kind === 'game' && (!written || message.kind === 'opened');

  // A fresh element for each message, so that the same sentence twice is spoken twice.
  const told = useRef({ message, count: 0 });
  if (told.current.message !== message) told.current = { message, count: told.current.count + 1 };

  return (
    <div className="status">
      <div className={hasResult ? 'message spoken' : 'message'}>
        <div tabIndex={hasResult ? -1 : 0}>
          <p role="status" aria-live="polite" aria-atomic="false" className={toneOf(state)}>
            <span key={told.current.count}>
              {spoken && <span className="spoken">{`${spoken} `}</span>}
              {written}
            </span>
          </p>
          {showsRules && (
            <p className={written.length < LONG_OPENING ? 'soft' : 'soft crowded'}>{` ${narrator.rules}`}</p>
          )}
        </div>
        {!hasResult && <FollowUp />}
        {onShare && <Button label={words.share} icon="share" tone="quiet" opens="share" onClick={onShare} />}
      </div>
      {hasResult && <Result {...props} />}
    </div>
  );
}
