import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { ItemPicture, useItemTitle } from '../items';
import { RemoveButton } from '../undo';
import { MAKER_WORDS } from './words';

export interface ItemsProps {
  readonly items: readonly string[];
  readonly onChange: (items: readonly string[]) => void;
}

/** The puzzles that were read from the teacher's list, with buttons to reorder and remove them. */
export function ItemOrder({ items, onChange }: ItemsProps): ReactNode {
  const words = useWords(MAKER_WORDS);
  const titleOf = useItemTitle();
  if (items.length === 0) return null;

  function mover(index: number, direction: 'up' | 'down'): ReactNode {
    const target = direction === 'up' ? index - 1 : index + 1;
    return (
      <Button
        label={words[direction](titleOf(items[index]))}
        icon={direction === 'up' ? 'back' : 'on'}
        iconOnly
        tone="quiet"
        disabled={!(target in items)}
        onClick={() => onChange(items.with(index, items[target]).with(target, items[index]))}
      />
    );
  }

  return (
    <ol className="ruled item-order">
      {items.map((item, index) => (
        <li key={item}>
          <ItemPicture item={item} />
          <span className="item-text">{titleOf(item, index)}</span>
          <span className="upright">
            {mover(index, 'up')}
            {mover(index, 'down')}
          </span>
          <RemoveButton label={words.remove(titleOf(item))} onClick={() => onChange(items.toSpliced(index, 1))} />
        </li>
      ))}
    </ol>
  );
}
