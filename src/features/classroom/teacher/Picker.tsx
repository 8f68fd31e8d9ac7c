import { type ReactNode, useState } from 'react';
import { TOPICS } from '../../../families/topics';
import { CHAPTERS } from '../../../levels';
import { progress } from '../../../save/progress';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { usePreferences, useWords } from '../../../ui/preferences';
import { MOST_ITEMS } from '../model/set';
import { ItemPicture, titleOf } from '../pupil/items';
import type { ItemsProps } from './ItemOrder';
import { MAKER_WORDS } from './makerWords';

const MOST_OWN_SHOWN = 60;

/** The levels, the investigations and the teacher's own puzzles, to tick. */
export function Picker({ items, onChange, onClose }: ItemsProps & { readonly onClose: () => void }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { language } = usePreferences();
  const [own] = useState(() =>
    progress
      .names('own')
      .slice(0, MOST_OWN_SHOWN)
      .filter((id) => progress.get('own', id)),
  );
  const groups = [
    { name: words.own, ids: own },
    ...CHAPTERS.map(({ caption, levels }) => ({ name: caption[language][0], ids: levels.map(({ id }) => id) })),
    { name: words.investigations, ids: TOPICS.map(({ id }) => id) },
  ].filter(({ ids }) => ids.length > 0);
  const toggle = (id: string): void =>
    onChange(items.includes(id) ? items.filter((item) => item !== id) : [...items, id]);

  return (
    <Dialog title={words.pick} onClose={onClose}>
      <div className="picker">
        {groups.map(({ name, ids }, index) => (
          <details key={name} open={index === 0}>
            <summary>{name}</summary>
            {ids.map((id) => (
              <label key={id}>
                <input
                  type="checkbox"
                  checked={items.includes(id)}
                  disabled={items.length === MOST_ITEMS && !items.includes(id)}
                  onChange={() => toggle(id)}
                />
                <ItemPicture item={id} />
                <span className="item-text">{titleOf(id, language)}</span>
              </label>
            ))}
          </details>
        ))}
      </div>
      <div className="row spread picker-foot">
        <p role="status">{words.picked(items.length, MOST_ITEMS)}</p>
        <Button label={words.done} tone="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}
