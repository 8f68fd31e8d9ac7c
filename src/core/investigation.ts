import type { Dictionary } from './language';
import type { Move, Puzzle } from './puzzle';

/** The two numbers that pick one case, each from 1 to the investigation's `most`. */
export type Sizes = readonly [number, number];

/** A series of puzzles in which a pupil counts moves, looks for a pattern and tests it. */
export interface Investigation<Own extends Puzzle = Puzzle> {
  /** Stands in a link or a set as a puzzle's id does. */
  readonly id: string;
  readonly words: Dictionary<InvestigationWords>;
  readonly most: number;
  idOf(sizes: Sizes): string;
  /** How many of the moves are of each kind. */
  tally(puzzle: Own, moves: readonly Move[]): number[];
  /** The tally of a shortest solution, which is what the pupil is to discover. */
  shortest(sizes: Sizes): number[];
}

export interface InvestigationWords {
  readonly title: string;
  readonly question: string;
  /** The names of the two sizes, and of the kinds of move. */
  readonly sizes: readonly string[];
  readonly kinds: readonly string[];
  /** What the two sizes add up to. */
  readonly together: string;
  /** For an answer key. */
  readonly formula: string;
  caseName(sizes: Sizes): string;
}
