import type { ReactNode } from 'react';
import { canRedo, canUndo } from '../../core/timeline';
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
import { usePrice } from './usePrice';
import { PLAY_WORDS } from './words';

/** `onDone` lets a sheet close once one of its controls has been used. */
interface Props {
  readonly onDone?: () => void;
}

/** The one row under the board. `onMore` is given where there is no side panel, and so no room for the rest. */
export function Controls({ onMore }: { readonly onMore: (() => void) | null }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const hasResult = usePlay(isWon);
  return (
    <div className="controls">
      <GameButtons />
      {onMore ? (
        <Button label={words.more} icon="more" onClick={onMore} />
      ) : (
        <div className="review-and-coach">
          {!hasResult && <ReviewButton />}
          <CoachSwitch />
        </div>
      )}
    </div>
  );
}

export function GameButtons({ onDone }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const timeline = usePlay((state) => state.timeline);
  const isStuck = usePlay(isJammed);
  const price = usePrice();
  const doing = (action: typeof undo) => (): void => {
    action(session);
    onDone?.();
  };
  return (
    <>
      <div className="undo-and-redo">
        <Button
          label={words.undo}
          icon="undo"
          tone={isStuck ? 'primary' : undefined}
          disabled={!canUndo(timeline)}
          onClick={doing(undo)}
        />
        <Button label={words.redo} icon="redo" disabled={!canRedo(timeline)} onClick={doing(redo)} />
      </div>
      <Button label={words.restart} icon="restart" onClick={doing(restart)} />
      <div className="help">
        {session.offers('hint') && <Button label={words.hint} icon="hint" price={price} onClick={doing(askHint)} />}
        {session.offers('replay') && (
          <Button label={words.watch} icon="play" opens="replay" price={price} onClick={doing(watch)} />
        )}
      </div>
    </>
  );
}

export function CoachSwitch({ onDone }: Props): ReactNode {
  const { coach } = useWords(PLAY_WORDS);
  const session = useSession();
  const isCoached = usePlay((state) => state.isCoached);
  const price = usePrice();
  function switchCoach(isOn: boolean): void {
    session.setCoach(isOn);
    onDone?.();
  }
  return session.offers('coach') && <Switch label={coach} on={isCoached} price={price} onChange={switchCoach} />;
}

export function ReviewButton({ onDone }: Props): ReactNode {
  const { review } = useWords(PLAY_WORDS);
  const session = useSession();
  const isAtStart = usePlay((state) => state.timeline.game.cursor === 0);
  const price = usePrice();
  function open(): void {
    void openReview(session);
    onDone?.();
  }
  if (!session.offers('review')) return null;
  return (
    <Button
      label={review}
      icon="review"
      tone="quiet"
      opens="review"
      price={price}
      disabled={isAtStart}
      onClick={open}
    />
  );
}
