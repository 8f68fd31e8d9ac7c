import { type ReactNode, useMemo, useState } from 'react';
import { LANGUAGE_TAGS } from '../../../core/language';
import type { Entries } from '../../../save/format';
import { progress, useSaved } from '../../../save/progress';
import { Button } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { PLAY_WORDS } from '../../play/words';
import { type PuzzleSet, readSet } from '../model/set';
import { SET_WORDS } from '../pupil/words';
import { MAKER_WORDS } from './makerWords';

const PAGE = 5;

interface Removed {
  readonly name: string;
  readonly entry: Entries['set'];
}

export function KeptSets({ onOpen }: { readonly onOpen: (set: PuzzleSet) => void }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { undo } = useWords(PLAY_WORDS);
  const names = useSaved((save) => save.names('set'));
  const [shown, setShown] = useState(PAGE);
  const [removed, setRemoved] = useState<Removed | null>(null);
  if (names.length === 0 && !removed) return null;

  function remove(gone: Removed): void {
    progress.set('set', gone.name, undefined);
    setRemoved(gone);
  }

  function restore({ name, entry }: Removed): void {
    progress.set('set', name, entry);
    setRemoved(null);
  }

  return (
    <div className="kept-sets">
      <h3>{words.kept}</h3>
      <ul>
        {names.slice(0, shown).map((name) => {
          const entry = progress.get('set', name);
          return entry && <KeptSet key={name} {...entry} onOpen={onOpen} onRemove={() => remove({ name, entry })} />;
        })}
      </ul>
      {names.length > shown && <Button label={words.older} tone="quiet" onClick={() => setShown(shown * 4)} />}
      {removed && (
        <div className="row spread">
          <p role="status">{words.removed}</p>
          <Button label={undo} icon="undo" onClick={() => restore(removed)} />
        </div>
      )}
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
  const date = new Date(at).toLocaleDateString(LANGUAGE_TAGS[usePreferences().language], { dateStyle: 'medium' });
  const set = useMemo(() => readSet(code), [code]);
  if (!set.ok) return null;
  const title = set.value.title || untitled;
  return (
    <li>
      <button type="button" className="button quiet item-text" onClick={() => onOpen(set.value)}>
        <span>{title}</span>
        <span className="soft">{`${words.count(set.value.items.length)} · ${date}`}</span>
      </button>
      <Button label={words.remove(title)} icon="close" iconOnly tone="quiet" onClick={onRemove} />
    </li>
  );
}
