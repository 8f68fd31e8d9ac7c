import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { ItemPicture, titleOf } from '../items';
import { MAKER_WORDS } from './words';

export interface ItemsProps {
  readonly items: readonly string[];
  readonly onChange: (items: readonly string[]) => void;
}

/** The list as it was understood, to put in order. */
export function ItemOrder({ items, onChange }: ItemsProps): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { language } = usePreferences();
  if (items.length === 0) return null;
  const swap = (one: number, other: number) => (): void =>
    onChange(items.with(one, items[other]).with(other, items[one]));
  const look = { iconOnly: true, tone: 'quiet' } as const;
  return (
    <ol className="item-order">
      {items.map((item, index) => {
        const title = titleOf(item, language);
        return (
          <li key={item}>
            <ItemPicture item={item} />
            <span className="item-text">{`${index + 1}. ${title}`}</span>
            <span className="upright">
              <Button
                {...look}
                label={words.up(title)}
                icon="back"
                disabled={index === 0}
                onClick={swap(index, index - 1)}
              />
              <Button
                {...look}
                label={words.down(title)}
                icon="on"
                disabled={index === items.length - 1}
                onClick={swap(index, index + 1)}
              />
            </span>
            <Button
              {...look}
              label={words.remove(title)}
              icon="close"
              onClick={() => onChange(items.toSpliced(index, 1))}
            />
          </li>
        );
      })}
    </ol>
  );
}
