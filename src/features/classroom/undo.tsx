import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { PLAY_WORDS } from '../play/words';

export interface Undoable {
  /** Says what was done. */
  readonly text: string;
  readonly undo: () => void;
}

/** A note that offers to take back the last action, and the function that sets or clears that action. */
export function useUndo(): [note: ReactNode, offer: (action: Undoable | null) => void] {
  const words = useWords(PLAY_WORDS);
  const [action, setAction] = useState<Undoable | null>(null);
  function undo(): void {
    action?.undo();
    setAction(null);
  }
  const note = action && (
    <div className="undo-note">
      <p role="status">{action.text}</p>
      <Button label={words.undo} icon="undo" onClick={undo} />
    </div>
  );
  return [note, setAction];
}

/** The cross that takes something off a list. A double tap counts once, so it cannot take the next one too. */
export function RemoveButton(props: { readonly label: string; readonly onClick: () => void }): ReactNode {
  return <Button {...props} icon="close" iconOnly tone="quiet" guarded />;
}
