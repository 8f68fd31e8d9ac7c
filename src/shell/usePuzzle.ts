import { use, useMemo } from 'react';
import type { Narrator } from '../core/narrator';
import type { Puzzle } from '../core/puzzle';
import { narratorFor } from '../families';
import { FAMILY_UI } from '../families/ui';
import { levelOf } from '../levels';
import type { FamilyView } from '../ui/board/view';
import { usePreferences } from '../ui/preferences';

export function useView(puzzle: Puzzle): FamilyView {
  return use(FAMILY_UI[puzzle.family].board());
}

export function useNarrator(puzzle: Puzzle): Narrator {
  const { language } = usePreferences();
  return useMemo(() => narratorFor(puzzle, language), [puzzle, language]);
}

/** A level's own task, or the puzzle's goal in a sentence. */
export function usePuzzleTask(puzzle: Puzzle): string {
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  return levelOf(puzzle.id)?.task[language] ?? narrator.goal;
}

/** A level's own title, or one made from the puzzle. */
export function usePuzzleTitle(puzzle: Puzzle): string {
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  return levelOf(puzzle.id)?.caption[language][0] ?? narrator.title;
}
