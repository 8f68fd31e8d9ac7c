import { type ReactNode, useEffect, useRef, useState } from 'react';
import { links } from '../../address/links';
import { movesMade } from '../../core/game';
import { progress, useSetting } from '../../save/progress';
import { usePlay, useSession } from '../../session/context';
import { starsOf } from '../../session/derived';
import { askToPersist } from '../../shell/safekeeping';
import { Button, LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { playSound, WIN_SOUND } from '../../ui/sound';
import { ReviewButton } from './Controls';
import { outcome } from './commentary';
import { PLAY_WORDS } from './words';

/** A win that means more than one puzzle, such as the end of a chapter. It gets fireworks, and words of its own. */
export interface Occasion {
  readonly heading: string;
  readonly text?: string;
}

export interface ResultProps {
  /** The result's main button, and another beside it. */
  readonly onward?: ReactNode;
  readonly afterWin?: ReactNode;
  readonly occasion?: Occasion;
}

/** How the game went and what to do next, in the message's place. */
export function Result({ onward, afterWin, occasion }: ResultProps): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { language } = usePreferences();
  const session = useSession();
  const state = usePlay((all) => all);
  const { standing } = state.timeline.game;
  const isNew = state.lastStep !== null;
  const isProgress = isNew && standing !== 'borrowed' && session.save === progress;
  const ref = useRef<HTMLElement>(null);

  // After the winning move the next Tab should reach the way onward.
  useEffect(() => {
    if (document.activeElement?.matches('[data-spot], [data-board], h1, body'))
      ref.current?.focus({ preventScroll: true });
  }, []);

  useEffect(() => {
    if (isProgress) askToPersist();
  }, [isProgress]);

  return (
    <section
      ref={ref}
      tabIndex={-1}
      className={`result ${isNew ? 'celebrated' : ''}`}
      aria-label={words.result}
      data-stars={(session.policy.showsBest ? starsOf(state) : null) ?? undefined}
      data-unaided={standing === 'own' || undefined}
    >
      <p>{(standing !== 'borrowed' && occasion?.text) || outcome(session, language)}</p>
      <div className="result-buttons">
        {standing === 'borrowed' ? (
          <Button label={words.myTurn} tone="primary" onClick={() => session.resume()} />
        ) : (
          onward
        )}
        {standing === 'borrowed' && session.save === progress && session.offers('replay') && (
          <LinkButton
            href={links.watch(state.puzzle.id, movesMade(state.timeline.game))}
            label={words.watchIt}
            icon="play"
          />
        )}
        {isProgress && onward && <SoundOffer />}
        {standing !== 'borrowed' && afterWin}
        <ReviewButton />
      </div>
    </section>
  );
}

/** Offers to switch sound on, at the player's first win and never again. */
function SoundOffer(): ReactNode {
  const words = useWords(PLAY_WORDS);
  const hasSound = useSetting('sound');
  const [isOffered] = useState(() => !hasSound && !progress.get('setting', 'soundOffered'));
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
