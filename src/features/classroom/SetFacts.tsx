import type { ReactNode } from 'react';
import { useWords } from '../../ui/preferences';
import { keyOf, type PuzzleSet } from './model/set';
import { SET_WORDS } from './words';

/** A line that tells a set from other versions of it, which may have the same title. */
export function SetFacts({ set, more }: { readonly set: PuzzleSet; readonly more: string }): ReactNode {
  const words = useWords(SET_WORDS);
  const facts = [
    more,
    words.count(set.items.length),
    set.allowsHelp ? words.helpOn : words.helpOff,
    set.showsBest ? words.bestOn : words.bestOff,
    words.version(keyOf(set).slice(0, 4)),
  ];
  return <span className="soft small">{facts.join(' · ')}</span>;
}
