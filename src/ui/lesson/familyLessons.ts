import type { ReactNode } from 'react';
import type { FirstSeen, Methods, Way } from '../../core/method';
import type { Narrator } from '../../core/narrator';
import type { Move, Position, Puzzle } from '../../core/puzzle';
import type { Picture } from '../board/view';
import type { Ending, Steps } from './step';
import type { Tutor } from './tutor';

/** A board that is being played, as a family's picture sees it. */
export interface LiveBoard {
  /** Those made so far. */
  readonly moves: readonly Move[];
  readonly position: Position;
  play(move: Move): void;
  /** Sets the board to the position after these moves. */
  show(moves: readonly Move[]): void;
}

export interface SketchProps<Own extends Puzzle = Puzzle> {
  readonly puzzle: Own;
  readonly narrator: Narrator;
  readonly board: LiveBoard;
}

export interface ExtrasProps<Own extends Puzzle = Puzzle> extends SketchProps<Own> {
  /** Asked only for a family that `listsValues`, and undefined until the solver replies. */
  readonly firstSeen: FirstSeen | undefined;
  /** The address at which a puzzle is played. */
  readonly linkTo: (id: string) => string;
  /** Has the sketch stand beside the board in the games that follow. */
  readonly keepSketch: () => void;
}

/** How a family teaches. Its members are methods so that each may ask for its own kind of puzzle. */
export interface FamilyLessons<Own extends Puzzle = Puzzle> extends Methods<Own> {
  /** The lesson for a puzzle that a method wins. `ways` is what `waysOf` gave. */
  teach(tutor: Tutor<Own>, ways: readonly Way[]): Steps<Ending>;
  /** The lesson for an impossible puzzle. `verdict` is the solver's, for where the family knows no better reason. */
  explain(tutor: Tutor<Own>, verdict: string, firstSeen: FirstSeen | undefined): Steps<Ending>;
  /** For a puzzle that no method wins: how to find what comes before a position, and short puzzles to practise on. */
  backwards(tutor: Tutor<Own>): { readonly tip: string; readonly practice: readonly string[] };
  /** Draw a position that differs from `before`: as a stepping stone to reach, and small enough for a button. */
  Stone(props: Picture<Own> & { readonly before: Position }): ReactNode;
  Row(props: Picture<Own> & { readonly before: Position }): ReactNode;
  /** Its lessons and extras want to know which values can turn up. */
  readonly listsValues: boolean;
  hasExtras(puzzle: Own): boolean;
  /** What the player may open beside the lesson. */
  Extras(props: ExtrasProps<Own>): ReactNode;
  /** The player's own path, for a puzzle whose narrator names a sketch. */
  Sketch?(props: SketchProps<Own>): ReactNode;
}
