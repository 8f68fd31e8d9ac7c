import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { ItemPicture, useItemTitle } from '../items';
import { RemoveButton, useUndo } from '../undo';
import { MAKER_WORDS } from './words';

export interface ItemsProps {
  readonly items: readonly string[];
  readonly onChange: (items: readonly string[]) => void;
}

/** The puzzles that were read from the teacher's list, with buttons to reorder and remove them. */
export function ItemOrder({ items, onChange }: ItemsProps): ReactNode {
  const words = useWords(MAKER_WORDS);
  const titleOf = useItemTitle();
  const [undoNote, offerUndo] = useUndo();
  // Undo puts the puzzle back into the list as that stands by then.
  const latest = useRef({ items, onChange });
  useEffect(() => {
    latest.current = { items, onChange };
  });

  function remove(item: string, index: number): void {
    onChange(items.toSpliced(index, 1));
    const undo = (): void => latest.current.onChange(latest.current.items.toSpliced(index, 0, item));
    offerUndo({ text: words.takenOut(titleOf(item)), undo, isDeletion: true });
  }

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
    <>
      <ol className="ruled item-order">
        {items.map((item, index) => (
          <li key={item}>
            <ItemPicture item={item} />
            <span className="item-text">{titleOf(item, index)}</span>
            <span className="upright">
              {mover(index, 'up')}
              {mover(index, 'down')}
            </span>
            <RemoveButton label={words.remove(titleOf(item))} onClick={() => remove(item, index)} />
          </li>
        ))}
      </ol>
      {undoNote}
    </>
  );
}
