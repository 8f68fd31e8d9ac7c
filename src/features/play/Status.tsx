import { type ReactNode, useRef } from 'react';
import { usePlay, useSession } from '../../session/context';
import { showsResult } from '../../session/derived';
import type { SessionState } from '../../session/state';
import { useNarrator } from '../../shell/usePuzzle';
import { usePreferences } from '../../ui/preferences';
import { StarLimit } from '../../ui/StarLimit';
import { commentary } from './commentary';
import { FollowUp, LearnLink } from './FollowUp';
import { CaptionCard } from './story/CaptionCard';
import { captionOf } from './story/caption';
import { Ending } from './story/Ending';
import { isJammed } from './stuck';
import { usePrice } from './usePrice';

function isFault(state: SessionState): boolean {
  const { message, hint } = state;
  return (message.kind === 'hint' && hint?.kind !== 'move') || message.kind === 'refused' || isJammed(state);
}

/** One area of a fixed size. It holds a hint's or a replay's caption, or the latest message, or else the rules. */
export function Status({ offer }: { readonly offer?: ReactNode }): ReactNode {
  const session = useSession();
  const { language } = usePreferences();
  const { message, mode } = usePlay(({ message, mode }) => ({ message, mode }));
  const narrator = useNarrator(session.state.puzzle);
  const price = usePrice();
  // A caption changes only with a new message or mode.
  const caption = captionOf(session, language);
  const { spoken, written } = usePlay(() => commentary(session, narrator, caption, language));
  const tone = usePlay(isFault) ? 'fault' : undefined;
  const isPlain = !usePlay(showsResult) && !caption;
  const showsRules = isPlain && mode.kind === 'game' && (!written || message.kind === 'opened');
  const hasEnded = mode.kind === 'replay' && mode.step === mode.moves.length && !mode.playing;

  // A fresh element for each message, so that the same sentence twice is spoken twice.
  const told = useRef({ message, count: 0 });
  if (told.current.message !== message) told.current = { message, count: told.current.count + 1 };

  return (
    <div className="status">
      <div className={isPlain ? 'message' : 'message spoken'}>
        <div tabIndex={isPlain ? 0 : -1}>
          <p role="status" aria-live="polite" aria-atomic="false" className={tone}>
            <span key={told.current.count}>
              {spoken && <span className="spoken">{`${spoken} `}</span>}
              {written}
            </span>
          </p>
          {showsRules && <p className="soft">{narrator.rules}</p>}
          {showsRules && price && message.kind === 'opened' && (
            <p className="soft price-key">
              <StarLimit />
              {price}
            </p>
          )}
        </div>
        <div className="follow-up">{isPlain && <FollowUp atStart={offer} />}</div>
      </div>
      {caption && hasEnded && <Ending replay={mode} lastWords={caption.reason} />}
      {caption && !hasEnded && (
        <CaptionCard
          caption={caption}
          isReplay={mode.kind === 'replay'}
          notice={written && <p className={tone}>{written}</p>}
        >
          {mode.kind === 'game' && <LearnLink />}
        </CaptionCard>
      )}
    </div>
  );
}
