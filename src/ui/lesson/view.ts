import type { ReactNode } from 'react';
import type { Answer } from '../../core/answer';
import type { FirstSeen, Plan } from '../../core/method';
import type { Narrator } from '../../core/narrator';
import type { Move, Position, Puzzle } from '../../core/puzzle';

/** A board that is being played, as a lesson or a sketch sees it. */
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

export interface LessonProps<Own extends Puzzle = Puzzle> extends SketchProps<Own> {
  readonly answer: Answer;
  readonly plan: Plan | null;
  /** Asked only for a family that `listsValues`. */
  readonly firstSeen: FirstSeen | null;
  /** The address at which a puzzle is played. */
  readonly linkTo: (id: string) => string;
  /** The address of another puzzle's lesson. */
  readonly lessonOf: (id: string) => string;
  /** Has the sketch stand beside the board in the games that follow. */
  readonly keepSketch: () => void;
}

/** How a family teaches solving by hand. Its members are methods so that each may ask for its own kind of puzzle. */
export interface FamilyHand<Own extends Puzzle = Puzzle> {
  /** Whether it has anything to say of a puzzle, with a method or without. */
  teaches(puzzle: Own): boolean;
  readonly listsValues: boolean;
  Lesson(props: LessonProps<Own>): ReactNode;
  /** The player's own path, for a puzzle whose narrator names a sketch. */
  Sketch?(props: SketchProps<Own>): ReactNode;
}
