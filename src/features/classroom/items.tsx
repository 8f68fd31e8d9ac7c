// An item of a set is a puzzle or an investigation. This is what every list of them needs.
import './classroom.css';
import { type ReactNode, useMemo } from 'react';
import type { Language } from '../../core/language';
import { narratorFor, puzzleOf } from '../../families';
import { topicOf } from '../../families/topics';
import { levelOf } from '../../levels';
import { useView } from '../../shell/usePuzzle';

export function titleOf(item: string, language: Language): string {
  return (
    topicOf(item)?.words[language].title ??
    levelOf(item)?.caption[language][0] ??
    narratorFor(puzzleOf(item), language).title
  );
}

export function ItemPicture({ item }: { readonly item: string }): ReactNode {
  const puzzle = useMemo(() => puzzleOf(topicOf(item)?.idOf([4, 4]) ?? item), [item]);
  const { Thumb } = useView(puzzle);
  return (
    <span className="item-picture">
      <Thumb puzzle={puzzle} position={puzzle.start} />
    </span>
  );
}
