import { type ReactNode, useEffect, useRef } from 'react';
import { canRedo, canUndo } from '../../core/game';
import { askHint } from '../../store/play/hint';
import { redo, undo } from '../../store/play/moving';
import { FROM_THE_START, watch } from '../../store/play/replay';
import { usePlay } from '../../store/play/state';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { restartHere } from './ownGame';
import { PLAY_WORDS } from './words';

/** `onMore` opens the side panel where there is no room to show it. */
export function Controls({ onMore }: { readonly onMore: (() => void) | null }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const game = usePlay((state) => state.game);
  const watchButton = useRef<HTMLButtonElement>(null);

  // Coming back from a replay or a review, the button that had the focus is gone.
  useEffect(() => {
    if (document.activeElement === document.body) watchButton.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className="controls main-controls">
      <Button label={words.undo} icon="undo" disabled={!canUndo(game)} onClick={undo} />
      <Button label={words.redo} icon="redo" disabled={!canRedo(game)} onClick={redo} />
      <Button label={words.restart} icon="restart" onClick={restartHere} />
      <Button label={words.hint} icon="hint" tone="primary" onClick={askHint} />
      <Button ref={watchButton} label={words.watch} icon="play" tone="accent" onClick={() => watch(FROM_THE_START)} />
      {onMore && <Button label={words.more} icon="more" onClick={onMore} />}
    </div>
  );
}
