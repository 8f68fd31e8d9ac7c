import type { ReactNode } from 'react';
import { useWords } from '../../ui/preferences';
import { keyOf, type PuzzleSet } from './model/set';
import { SET_WORDS } from './words';

interface Props {
  readonly set: PuzzleSet;
  /** The element that holds the title. */
  readonly as: 'h2' | 'span';
  /** Comes before the set's own facts. */
  readonly more: readonly string[];
}

/** A set's title, and a line that tells it from others with the same title. */
export function SetLabel({ set, as: Heading, more }: Props): ReactNode {
  const words = useWords(SET_WORDS);
  const facts = [...more, set.allowsHelp ? words.helpOn : words.helpOff, set.showsBest ? words.bestOn : words.bestOff];
  return (
    <>
      <Heading dir="auto" title={words.version(keyOf(set).slice(0, 4))}>
        {set.title || words.untitled}
      </Heading>
      <span className="soft small">{facts.join(' · ')}</span>
    </>
  );
}
