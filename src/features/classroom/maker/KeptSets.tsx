import { type ReactNode, useState } from 'react';
import { progress, useSaved } from '../../../save/progress';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { type PuzzleSet, readSet } from '../model/set';
import { SetLabel } from '../SetLabel';
import { RemoveButton, useUndo } from '../undo';
import { useTimeText } from '../useTimeText';
import { SET_WORDS } from '../words';
import { MAKER_WORDS } from './words';

const PAGE = 5;

export function KeptSets({ onOpen }: { readonly onOpen: (set: PuzzleSet) => void }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { count, older, untitled } = useWords(SET_WORDS);
  const timeText = useTimeText();
  const names = useSaved((save) => save.names('set'));
  const [shown, setShown] = useState(PAGE);
  const [undoNote, offerUndo] = useUndo();
  if (names.length === 0 && !undoNote) return null;

  function remove(name: string): void {
    offerUndo({ text: words.removed, undo: progress.remove([{ kind: 'set', name }]), isDeletion: true });
  }

  return (
    <div className="kept-sets">
      <h3>{words.kept}</h3>
      <ul className="ruled">
        {names.slice(0, shown).map((name) => {
          const entry = progress.get('set', name);
          const set = entry && readSet(entry.code);
          if (!entry || !set?.ok) return null;
          return (
            <li key={name}>
              <button type="button" className="button quiet item-text" onClick={() => onOpen(set.value)}>
                <SetLabel set={set.value} as="span" more={[timeText(entry.at), count(set.value.items.length)]} />
              </button>
              <RemoveButton label={words.remove(set.value.title || untitled)} onClick={() => remove(name)} />
            </li>
          );
        })}
      </ul>
      {names.length > shown && <Button label={older} tone="quiet" onClick={() => setShown(shown * 4)} />}
      {undoNote}
    </div>
  );
}
