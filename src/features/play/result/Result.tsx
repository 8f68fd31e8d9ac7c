import './result.css';
import { AnimatePresence, m, useIsPresent } from 'framer-motion';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { links } from '../../../address/links';
import type { Standing } from '../../../core/game';
import type { Story } from '../../../core/story';
import { progress, useSetting } from '../../../save/progress';
import { usePlay, useSession } from '../../../session/context';
import { showsResult, starsOf } from '../../../session/derived';
import { askToPersist } from '../../../shell/safekeeping';
import { Button, LinkButton } from '../../../ui/Button';
import { useDoubleTapGuard } from '../../../ui/doubleTap';
import { useEntrance } from '../../../ui/Motion';
import { usePreferences, useWords } from '../../../ui/preferences';
import { playSound, WIN_SOUND } from '../../../ui/sound';
import { ReviewButton } from '../Controls';
import { useWonStory } from '../story/useWonStory';
import { PLAY_WORDS } from '../words';
import { Award } from './Award';
import { type Outcome, outcomeOf } from './outcome';
import { RESULT_WORDS } from './words';

export interface ResultProps {
  /** The card's main button, and one that takes the place of Share. */
  readonly onward?: ReactNode;
  readonly afterWin?: ReactNode;
  /** Praise for a win that means more than one puzzle, such as the end of a chapter. It gets fireworks too. */
  readonly occasion?: string;
}

interface Props extends ResultProps {
  /** Given where the card takes the place of the controls that lead to these sheets. */
  readonly onShare?: () => void;
  readonly onMore?: () => void;
}

/** A win, as one card. It draws nothing until the game is won. */
export function Result(props: Props): ReactNode {
  const session = useSession();
  const { language } = usePreferences();
  const story = useWonStory();
  const isShown = usePlay(showsResult);
  const outcome = usePlay(() => outcomeOf(session, language));
  const standing = usePlay((state) => state.timeline.game.standing);
  const stars = usePlay((state) => (session.policy.showsBest ? starsOf(state) : null));
  const isNew = usePlay((state) => state.lastStep !== null);
  const card = isShown && story && <Card {...props} {...{ story, outcome, standing, stars, isNew }} />;
  return <AnimatePresence>{card}</AnimatePresence>;
}

interface CardProps extends Props {
  readonly story: Story;
  readonly outcome: Outcome;
  readonly standing: Standing;
  readonly stars: number | null;
  readonly isNew: boolean;
}

function Card({
  story,
  outcome,
  standing,
  stars,
  isNew,
  onward,
  afterWin,
  occasion,
  onShare,
  onMore,
}: CardProps): ReactNode {
  const words = useWords(RESULT_WORDS);
  const playWords = useWords(PLAY_WORDS);
  const { language, tempo } = usePreferences();
  const session = useSession();
  const isBorrowed = standing === 'borrowed';
  const isProgress = isNew && !isBorrowed && session.save === progress;
  const soundOffer = useSoundOffer(isProgress && Boolean(onward) && !afterWin);
  const isPresent = useIsPresent();
  const ref = useRef<HTMLElement>(null);
  useDoubleTapGuard(ref);

  // The card takes the focus, so that Enter goes on and Tab reaches its buttons.
  useEffect(() => {
    if (!document.querySelector('dialog[open]')) ref.current?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    if (isProgress) askToPersist();
  }, [isProgress]);

  function goOn({ key, repeat, target, currentTarget }: KeyboardEvent): void {
    if (key === 'Enter' && !repeat && target === currentTarget)
      currentTarget.querySelector<HTMLElement>('.primary')?.click();
  }

  const watchIt = session.save === progress && session.offers('replay') && (
    <LinkButton
      href={links.watch(session.state.puzzle.id, story.moves)}
      label={words.watchIt}
      icon="play"
      tone="quiet"
    />
  );
  const share = onShare && <Button label={playWords.share} icon="share" tone="quiet" onClick={onShare} />;
  return (
    <m.section
      ref={ref}
      tabIndex={-1}
      className="result"
      aria-label={words.result}
      inert={!isPresent}
      data-stars={isPresent ? (stars ?? undefined) : undefined}
      data-unaided={(isPresent && standing === 'own') || undefined}
      onKeyDown={goOn}
      {...useEntrance({ opacity: 0, y: 24 })}
    >
      {!isBorrowed && (
        <Award
          stars={stars}
          isUnaided={standing === 'own'}
          isNew={isNew && tempo > 0}
          hasFireworks={Boolean(occasion)}
        />
      )}
      <div className="result-words">
        <h2>{outcome.length}</h2>
        <p className={occasion && !isBorrowed ? 'occasion' : 'soft'}>{(!isBorrowed && occasion) || outcome.manner}</p>
        {story.idea && <p className="idea">{story.idea(language)}</p>}
      </div>
      <div className="result-buttons">
        {isBorrowed ? <Button label={words.myTurn} tone="primary" onClick={() => session.resume()} /> : onward}
        <div>
          <ReviewButton />
          {(isBorrowed ? watchIt : afterWin || soundOffer) || share}
          {onMore && <Button label={playWords.more} icon="more" tone="quiet" onClick={onMore} />}
        </div>
      </div>
    </m.section>
  );
}

/** A button that switches sound on. It is offered once, at the first win that has room for it. */
function useSoundOffer(hasRoom: boolean): ReactNode {
  const words = useWords(RESULT_WORDS);
  const hasSound = useSetting('sound');
  const [isOffered] = useState(() => hasRoom && !hasSound && !progress.get('setting', 'soundOffered'));
  useEffect(() => {
    if (isOffered) progress.set('setting', 'soundOffered', true);
  }, [isOffered]);

  function toggle(): void {
    progress.set('setting', 'sound', !hasSound);
    if (!hasSound) playSound(WIN_SOUND);
  }
  return (
    isOffered && <Button label={hasSound ? words.soundOff : words.soundOn} icon="sound" tone="quiet" onClick={toggle} />
  );
}
