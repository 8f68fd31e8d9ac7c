import type { ReactNode } from 'react';
import { canRedo, canUndo } from '../../core/timeline';
import { usePlay, useSession } from '../../session/context';
import { isWon } from '../../session/derived';
import { redo, restart, undo } from '../../session/games';
import { askHint, askIdea } from '../../session/hint';
import { watch } from '../../session/replay';
import { openReview } from '../../session/review';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { useIsCoached } from './useCoaching';
import { PLAY_WORDS } from './words';

interface Props {
  readonly afterWin: ReactNode;
  /** Opens the side panel, where there is no room to show it. */
  readonly onMore: (() => void) | null;
}

/** Two rows: what a game needs, under the thumb, and above it the ways to understand it. */
export function Controls({ afterWin, onMore }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const timeline = usePlay((state) => state.timeline);
  const isEarned = usePlay(isWon) && timeline.game.standing !== 'borrowed';
  const isCoached = useIsCoached();

  function switchCoach(on: boolean): void {
    session.save.set('setting', 'coach', on);
    session.tell({ kind: on ? 'coachKey' : 'jumped' });
  }

  return (
    <div className="controls">
      <div className="main-controls">
        <Button label={words.undo} icon="undo" disabled={!canUndo(timeline)} onClick={() => undo(session)} />
        <Button label={words.redo} icon="redo" disabled={!canRedo(timeline)} onClick={() => redo(session)} />
        <Button label={words.restart} icon="restart" onClick={() => restart(session)} />
        {session.offers('hint') && (
          <Button
            label={words.hint}
            icon="hint"
            tone={isEarned ? undefined : 'primary'}
            onClick={() => askHint(session)}
          />
        )}
      </div>
      <div className="quiet-controls">
        {session.offers('hint') && !(isEarned && afterWin) && (
          <Button label={words.idea} icon="idea" tone="quiet" onClick={() => askIdea(session)} />
        )}
        {session.offers('replay') && (
          <Button label={words.watch} icon="play" tone="quiet" opens="replay" onClick={() => watch(session)} />
        )}
        {session.offers('review') && (
          <Button
            label={words.review}
            icon="review"
            tone="quiet"
            opens="review"
            disabled={timeline.game.cursor === 0}
            onClick={() => openReview(session)}
          />
        )}
        {(isEarned && afterWin) ||
          (session.offers('coach') && <Switch label={words.coach} on={isCoached} onChange={switchCoach} />)}
        {onMore && <Button label={words.more} icon="more" tone="quiet" onClick={onMore} />}
      </div>
    </div>
  );
}
