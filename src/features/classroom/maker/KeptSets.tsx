import { type ReactNode, useMemo, useState } from 'react';
import { LANGUAGE_TAGS } from '../../../core/language';
import type { Entries } from '../../../save/format';
import { progress, useSaved } from '../../../save/progress';
import { Button } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { type PuzzleSet, readSet } from '../model/set';
import { SetFacts } from '../SetFacts';
import { useUndo } from '../useUndo';
import { SET_WORDS } from '../words';
import { MAKER_WORDS } from './words';

const PAGE = 5;

export function KeptSets({ onOpen }: { readonly onOpen: (set: PuzzleSet) => void }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { older } = useWords(SET_WORDS);
  const names = useSaved((save) => save.names('set'));
  const [shown, setShown] = useState(PAGE);
  const [undoNote, offerUndo] = useUndo();
  if (names.length === 0 && !undoNote) return null;

  function remove(name: string, entry: Entries['set']): void {
    progress.set('set', name, undefined);
    offerUndo({ text: words.removed, undo: () => progress.set('set', name, entry) });
  }

  return (
    <div className="kept-sets">
      <h3>{words.kept}</h3>
      <ul>
        {names.slice(0, shown).map((name) => {
          const entry = progress.get('set', name);
          return entry && <KeptSet key={name} {...entry} onOpen={onOpen} onRemove={() => remove(name, entry)} />;
        })}
      </ul>
      {names.length > shown && <Button label={older} tone="quiet" onClick={() => setShown(shown * 4)} />}
      {undoNote}
    </div>
  );
}

interface Props extends Readonly<Entries['set']> {
  readonly onOpen: (set: PuzzleSet) => void;
  readonly onRemove: () => void;
}

function KeptSet({ code, at, onOpen, onRemove }: Props): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { untitled } = useWords(SET_WORDS);
  const tag = LANGUAGE_TAGS[usePreferences().language];
  const date = new Date(at).toLocaleString(tag, { dateStyle: 'medium', timeStyle: 'short' });
  const set = useMemo(() => readSet(code), [code]);
  if (!set.ok) return null;
  const title = set.value.title || untitled;
  return (
    <li>
      <button type="button" className="button quiet item-text" onClick={() => onOpen(set.value)}>
        <span dir="auto">{title}</span>
        <SetFacts set={set.value} more={date} />
      </button>
      <Button label={words.remove(title)} icon="close" iconOnly tone="quiet" guarded onClick={onRemove} />
    </li>
  );
}
