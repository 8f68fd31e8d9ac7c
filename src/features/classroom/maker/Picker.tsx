import { type ReactNode, useState } from 'react';
import { TOPICS } from '../../../families/topics';
import { CHAPTERS, levelOf } from '../../../levels';
import { progress } from '../../../save/progress';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { usePreferences, useWords } from '../../../ui/preferences';
import { ItemPicture, titleOf } from '../items';
import { MOST_ITEMS } from '../model/set';
import type { ItemsProps } from './ItemOrder';
import { MAKER_WORDS } from './words';

const MOST_OWN_SHOWN = 60;

interface Group {
  readonly name: string;
  readonly ids: readonly string[];
}

/** The levels, the investigations and the teacher's own puzzles, to tick. */
export function Picker({ items, onChange, onClose }: ItemsProps & { readonly onClose: () => void }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { language } = usePreferences();
  const [groups] = useState(() => {
    const own = progress.names('own').slice(0, MOST_OWN_SHOWN);
    return [
      { name: words.own, ids: own.filter((id) => progress.get('own', id)) },
      ...CHAPTERS.map(({ caption, levels }) => ({ name: caption[language][0], ids: levels.map(({ id }) => id) })),
      { name: words.investigations, ids: TOPICS.map(({ id }) => id) },
    ].filter(({ ids }) => ids.length > 0);
  });
  return (
    <Dialog title={words.pick} onClose={onClose}>
      <div className="picker">
        {groups.map((group, index) => (
          <Choices key={group.name} {...{ ...group, items, onChange }} startsOpen={index === 0} />
        ))}
      </div>
      <div className="row spread picker-foot">
        <p role="status">{words.picked(items.length, MOST_ITEMS)}</p>
        <Button label={words.done} tone="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}

function Choices({
  name,
  ids,
  items,
  onChange,
  startsOpen,
}: Group & ItemsProps & { readonly startsOpen: boolean }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { language } = usePreferences();
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{name}</summary>
      {ids.map((id) => {
        const [isTicked, best] = [items.includes(id), levelOf(id)?.best];
        return (
          <label key={id}>
            <input
              type="checkbox"
              checked={isTicked}
              disabled={items.length === MOST_ITEMS && !isTicked}
              onChange={() => onChange(isTicked ? items.filter((item) => item !== id) : [...items, id])}
            />
            <ItemPicture item={id} />
            <span className="item-text">
              <span>{titleOf(id, language)}</span>
              {best && <span className="soft">{words.moves(best)}</span>}
            </span>
          </label>
        );
      })}
    </details>
  );
}
