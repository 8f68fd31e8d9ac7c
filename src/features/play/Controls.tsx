import { type ReactNode, useEffect } from 'react';
import { canRedo, canUndo } from '../../core/timeline';
import { progress, useSetting } from '../../save/progress';
import { usePlay, useSession } from '../../session/context';
import { isWon } from '../../session/derived';
import { redo, restart, undo } from '../../session/games';
import { askHint } from '../../session/hint';
import { watch } from '../../session/replay';
import { openReview } from '../../session/review';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { isJammed } from './stuck';
import { PLAY_WORDS } from './words';

/** The one row under the board. `onMore` is given where there is no side panel, and so no room for the rest. */
export function Controls({ onMore }: { readonly onMore: (() => void) | null }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const timeline = usePlay((state) => state.timeline);
  const mainButton = usePlay((state) => (isWon(state) ? null : isJammed(state) ? 'undo' : 'hint'));
  const toneOf = (button: typeof mainButton): 'primary' | undefined => (button === mainButton ? 'primary' : undefined);

  return (
    <div className="controls">
      <Button
        label={words.undo}
        icon="undo"
        tone={toneOf('undo')}
        disabled={!canUndo(timeline)}
        onClick={() => undo(session)}
      />
      {(canRedo(timeline) || !onMore) && (
        <Button
          label={words.redo}
          icon="redo"
          className="redo"
          disabled={!canRedo(timeline)}
          onClick={() => redo(session)}
        />
      )}
      <Button label={words.restart} icon="restart" onClick={() => restart(session)} />
      <div className="help">
        {session.offers('hint') && session.policy.showsBest && <HelpCost />}
        {session.offers('hint') && (
          <Button label={words.hint} icon="hint" tone={toneOf('hint')} onClick={() => askHint(session)} />
        )}
        {session.offers('replay') && (
          <Button label={words.watch} icon="play" opens="replay" onClick={() => watch(session)} />
        )}
      </div>
      {onMore ? <Button label={words.more} icon="more" onClick={onMore} /> : <ReviewAndCoach />}
    </div>
  );
}

/** A tag on the help buttons, for a player who has never been charged for help. */
function HelpCost(): ReactNode {
  const words = useWords(PLAY_WORDS);
  const isExplained = useSetting('helpExplained');
  const standing = usePlay((state) => (isWon(state) ? null : state.timeline.game.standing));
  useEffect(() => {
    if (standing === 'helped' && !isExplained) progress.set('setting', 'helpExplained', true);
  }, [standing, isExplained]);
  return standing === 'own' && !isExplained && <small className="help-cost">{words.helpCost}</small>;
}

/** These end the row on a wide screen, and are under More on a phone. A result has a Review button of its own. */
export function ReviewAndCoach({ onDone }: { readonly onDone?: () => void }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const isCoached = usePlay((state) => state.isCoached);
  const hasResult = usePlay(isWon);
  function switchCoach(isOn: boolean): void {
    session.setCoach(isOn);
    onDone?.();
  }
  return (
    <div className="review-and-coach">
      {!hasResult && <ReviewButton onDone={onDone} />}
      {session.offers('coach') && <Switch label={words.coach} on={isCoached} onChange={switchCoach} />}
    </div>
  );
}

export function ReviewButton({ onDone }: { readonly onDone?: () => void }): ReactNode {
  const { review } = useWords(PLAY_WORDS);
  const session = useSession();
  const isAtStart = usePlay((state) => state.timeline.game.cursor === 0);
  function open(): void {
    void openReview(session);
    onDone?.();
  }
  if (!session.offers('review')) return null;
  return <Button label={review} icon="review" tone="quiet" opens="review" disabled={isAtStart} onClick={open} />;
}
