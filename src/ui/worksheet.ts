import type { ReactNode } from 'react';
import type { Dictionary } from '../core/language';
import type { Position, Puzzle } from '../core/puzzle';

/** How a family's puzzles are written down by hand. */
export interface FamilyWorksheet<Own extends Puzzle = Puzzle> {
  /** A position is written in boxes, so many to a line, each at least so many millimetres wide. */
  boxes(puzzle: Own): { readonly across: number; readonly widthMm: number };
  /** What goes in each box; null where there is none. */
  marks(puzzle: Own, position: Position): (string | null)[];
  /** The goal as a position, where words alone may not tell it. */
  goal(puzzle: Own): Position | null;
  /** A sentence that makes up for the colours which black and white loses; null for a puzzle that loses nothing. */
  legend?(puzzle: Own): Dictionary<string> | null;
  /** A grid to draw the moves on, with this path drawn; null for a puzzle that has none. */
  grid(puzzle: Own, path: readonly Position[], label: string): ReactNode;
}
