// An item of a set is a puzzle or an investigation. This is what every list of them needs.
import './classroom.css';
import { type ReactNode, useMemo } from 'react';
import type { Position } from '../../core/puzzle';
import { narratorFor, puzzleOf } from '../../families';
import { topicOf } from '../../families/topics';
import { levelOf } from '../../levels';
import { useView } from '../../shell/usePuzzle';
import { usePreferences } from '../../ui/preferences';

/** Gives an item's title in the page's language; with its index in a set, the title is numbered. */
export function useItemTitle(): (item: string, index?: number) => string {
  const { language } = usePreferences();
  return (item, index) => {
    const title =
      topicOf(item)?.words[language].title ??
      levelOf(item)?.caption[language][0] ??
      narratorFor(puzzleOf(item), language).title;
    return index === undefined ? title : `${index + 1}. ${title}`;
  };
}

export function ItemPicture({ item, position }: { readonly item: string; readonly position?: Position }): ReactNode {
  const puzzle = useMemo(() => puzzleOf(topicOf(item)?.idOf([4, 4]) ?? item), [item]);
  const { Thumb } = useView(puzzle);
  return (
    <span className="item-picture">
      <Thumb puzzle={puzzle} position={position ?? puzzle.start} />
    </span>
  );
}
