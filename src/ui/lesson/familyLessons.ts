import type { ReactNode } from 'react';
import type { Language } from '../../core/language';
import type { FirstSeen, Way } from '../../core/method';
import type { Narrator } from '../../core/narrator';
import type { Move, Position, Puzzle } from '../../core/puzzle';
import type { Ending, Steps } from './step';
import type { Teaching, Tutor } from './tutor';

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
  /** Undefined until the solver replies. */
  readonly firstSeen: FirstSeen | undefined;
  /** The address at which a puzzle is played. */
  readonly linkTo: (id: string) => string;
  /** Has the sketch stand beside the board in the games that follow. */
  readonly keepSketch: () => void;
}

/** Why a puzzle is impossible, and a question that leads the player to it while trying moves on the board. */
export interface Explanation {
  readonly question: string;
  /** The right answer, a wrong one, and what is wrong with that. Without them the player just asks to be told. */
  readonly answers?: readonly string[];
  readonly figure?: ReactNode;
  readonly reason: string;
}

/** How a family teaches. Its members are methods so that each may ask for its own kind of puzzle. */
export interface FamilyLessons<Own extends Puzzle = Puzzle> extends Teaching<Own> {
  /** The lesson for a puzzle that a method wins. `ways` is what `waysOf` gave. */
  teach(tutor: Tutor<Own>, ways: readonly Way[]): Steps<Ending>;
  /** Null for a puzzle that can be solved, and where the family has nothing to add to the solver's verdict. */
  explain(tutor: Tutor<Own>): Explanation | null;
  /** How to find the position before another, for working backwards. */
  backwardsTip(language: Language): string;
  /** The puzzles that each method's lesson ends with, easiest method first. No method wins those under `backwards`. */
  readonly practice: Readonly<Record<string, readonly string[]>>;
  /** The puzzle whose lesson is offered to a player who has been taught no method. */
  readonly firstLesson: string;
  /** What the player may open beside the lesson. */
  Extras?(props: ExtrasProps<Own>): ReactNode;
  /** The player's own path, for a puzzle whose narrator names a sketch. */
  Sketch?(props: SketchProps<Own>): ReactNode;
}
