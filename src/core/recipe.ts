import type { Puzzle } from './puzzle';
import type { Random } from './random';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** Sets one kind of goal, such as equal shares, on a random board. The puzzle may be trivial, or impossible. */
export type Recipe = (random: Random) => Puzzle;

/** What a family gives the generator. The easy recipes use only its basic rules. */
export interface Recipes<Own extends Puzzle = Puzzle> extends Readonly<Record<Difficulty, readonly Recipe[]>> {
  /** A name for the kind of goal that a puzzle sets, so that the next one can set another. */
  kindOf(puzzle: Own): string | null;
}
