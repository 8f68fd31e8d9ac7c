import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { SET_WORDS } from './words';

export interface Undoable {
  /** Says what was done. */
  readonly text: string;
  readonly undo: () => void;
}

/** A note that offers to take back the last action, and the function that sets or clears that action. */
export function useUndo(): [note: ReactNode, offer: (action: Undoable | null) => void] {
  const words = useWords(SET_WORDS);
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
