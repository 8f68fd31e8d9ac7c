import type { Spot } from '../../../core/puzzle';
import { usePreferences, useWords } from '../../../ui/preferences';
import type { PourPuzzle } from '../rules/puzzle';
import { pourNarrator, spotName } from '../words/narrator';
import { POUR_HAND_WORDS } from './words';

interface Telling {
  name(spot: Spot): string;
  /** The three lines of the cycle on these spots. */
  lines(spots: readonly Spot[]): string[];
  /** Another puzzle, in a sentence or two. */
  task(other: PourPuzzle): string;
}

/** What every lesson says of a puzzle's vessels. */
export function useTelling({ setup }: PourPuzzle): Telling {
  const words = useWords(POUR_HAND_WORDS);
  const { language } = usePreferences();
  const name = (spot: Spot): string => spotName(setup, spot, language);
  return {
    name,
    lines: ([store, first, second]) => words.lines(store === 'tap' ? null : name(store), name(first), name(second)),
    task(other) {
      const { title, goal } = pourNarrator(other, language);
      return words.task(title, goal);
    },
  };
}
