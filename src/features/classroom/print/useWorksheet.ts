import { use } from 'react';
import type { Puzzle } from '../../../core/puzzle';
import { FAMILY_UI } from '../../../families/ui';
import { useNarrator } from '../../../shell/usePuzzle';
import type { FamilyWorksheet } from '../../../ui/worksheet';

/** How the puzzle's family writes positions by hand. One that does not say gets a box for each of its table's cells. */
export function useWorksheet(puzzle: Puzzle): FamilyWorksheet {
  const narrator = useNarrator(puzzle);
  const { worksheet } = FAMILY_UI[puzzle.family];
  if (worksheet) return use(worksheet());
  return {
    boxes: () => ({ across: narrator.columns.length, widthMm: 10 }),
    marks: (_, position) => narrator.cells(position),
    goal: () => null,
    grid: () => null,
  };
}
