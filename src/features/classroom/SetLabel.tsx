import type { ReactNode } from 'react';
import { useWords } from '../../ui/preferences';
import { keyOf, type PuzzleSet } from './model/set';
import { SET_WORDS } from './words';

interface Props {
  readonly set: PuzzleSet;
  /** The element that holds the title. */
  readonly as: 'h2' | 'h3' | 'span';
  /** Comes before the set's own facts. */
  readonly more: string;
}

/** A set's title, and a line that tells it from other versions with the same title. */
export function SetLabel({ set, as: Heading, more }: Props): ReactNode {
  const words = useWords(SET_WORDS);
  const facts = [
    more,
    words.count(set.items.length),
    set.allowsHelp ? words.helpOn : words.helpOff,
    set.showsBest ? words.bestOn : words.bestOff,
    words.version(keyOf(set).slice(0, 4)),
  ];
  return (
    <>
      <Heading dir="auto">{set.title || words.untitled}</Heading>
      <span className="soft small">{facts.join(' · ')}</span>
    </>
  );
}
