import { AnimatePresence } from 'framer-motion';
import { type ReactNode, useRef } from 'react';
import { sentences } from '../../i18n/phrases';
import { levelOf } from '../../levels';
import { usePlay, useSession } from '../../session/context';
import { isWon, starsOf } from '../../session/derived';
import type { SessionState } from '../../session/state';
import { useNarrator } from '../../shell/usePuzzle';
import { usePreferences } from '../../ui/preferences';
import { commentary, outcome } from './commentary';
import { FollowUp } from './FollowUp';
import { lessonOf } from './lesson';
import { MESSAGE_WORDS } from './messageWords';
import { Result } from './Result';
import { useIsCoached } from './useCoaching';

interface Props {
  /** With no side panel to hold a level's story, it is the opening message. */
  readonly tellsStory?: boolean;
  readonly onward?: ReactNode;
}

function toneOf({ message, hint }: SessionState): string | undefined {
  if (message.kind === 'hint') return hint && 'advice' in hint ? 'advice' : 'fault';
  return message.kind === 'refused' ? 'fault' : undefined;
}

/** One area of a fixed size: the latest message with the one thing to do about it, or the result. */
export function Status({ tellsStory, onward }: Props): ReactNode {
  const session = useSession();
  const state = usePlay((all) => all);
  const { puzzle, message, mode, timeline } = state;
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  useIsCoached();

  const isFresh = message.kind === 'opened' && !session.save.get('best', puzzle.id);
  const level = tellsStory && isFresh && session.policy.showsBest ? levelOf(puzzle.id) : undefined;
  const lesson = lessonOf(session);
  const story =
    level && sentences(language, level.caption[language][1], lesson && MESSAGE_WORDS[language][lesson.says]);
  const showsResult = mode.kind === 'game' && isWon(state);

  // A fresh element for each message, so that the same sentence twice is spoken twice.
  const told = useRef({ message, count: 0 });
  if (told.current.message !== message) told.current = { message, count: told.current.count + 1 };

  return (
    <div className="status">
      <div className={showsResult ? 'message spoken' : 'message'}>
        <p
          role="status"
          aria-live="polite"
          aria-atomic="false"
          tabIndex={showsResult ? -1 : 0}
          className={toneOf(state)}
        >
          <span key={told.current.count}>{story || commentary(session, narrator, language)}</span>
        </p>
        {!showsResult && <FollowUp />}
      </div>
      <AnimatePresence>
        {showsResult && (
          <Result
            stars={starsOf(state)}
            standing={timeline.game.standing}
            text={outcome(session, language)}
            isNew={state.lastStep !== null}
          >
            {onward}
          </Result>
        )}
      </AnimatePresence>
    </div>
  );
}
