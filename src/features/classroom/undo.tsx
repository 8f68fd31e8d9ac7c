import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';
import { ignoreSecondTap } from '../../ui/doubleTap';
import { useWords } from '../../ui/preferences';
import { PLAY_WORDS } from '../play/words';

export interface Undoable {
  /** Says what was done. */
  readonly text: string;
  readonly undo: () => void;
  /** Undo is then the only way back, so later actions do not take its place: they are undone first. */
  readonly isDeletion?: boolean;
}

export type OfferUndo = (action: Undoable | null) => void;

/** A note that offers to take back the last action, and the function that sets or clears that action. */
export function useUndo(): [note: ReactNode, offer: OfferUndo] {
  const words = useWords(PLAY_WORDS);
  const [actions, setActions] = useState<readonly Undoable[]>([]);
  const last = actions.at(-1);
  function offer(action: Undoable | null): void {
    setActions((earlier) => earlier.filter(({ isDeletion }) => isDeletion).concat(action ?? []));
  }
  function undo(): void {
    // What comes back moves the page under the finger.
    ignoreSecondTap(document.body);
    last?.undo();
    setActions(actions.slice(0, -1));
  }
  const note = last && (
    <div className="undo-note">
      <p role="status">{last.text}</p>
      <Button label={words.undo} icon="undo" onClick={undo} />
    </div>
  );
  return [note, offer];
}

/** The cross that takes something off a list. A double tap counts once, so it cannot take the next one too. */
export function RemoveButton(props: { readonly label: string; readonly onClick: () => void }): ReactNode {
  return <Button {...props} icon="close" iconOnly tone="quiet" guarded />;
}
