import type { Refusal } from './choice';
import type { Move, Position, Spot } from './puzzle';

/** Puts one puzzle into the words of one language. Texts are whole sentences unless noted. */
export interface Narrator {
  /** A name for a puzzle that is no level. */
  readonly title: string;
  readonly goal: string;
  /** The goal spelt out for the ear, where the board shows it as a picture. */
  readonly goalInFull: string;
  readonly rules: string;
  readonly howToMove: string;
  /** Why the puzzle is impossible, where there is a simple reason. */
  readonly obstacle: string | null;
  /** The headings of a table of positions, and one row of it. */
  readonly columns: readonly string[];
  cells(position: Position): string[];
  /** A position in characters that look like the board, a string for each row. Without it, a posted table uses `cells`. */
  drawing?(position: Position): string[];
  /** A spot's accessible name: which it is and what it holds. */
  spot(position: Position, spot: Spot): string;
  /** The number or word that the board shows to tell a spot from the others. */
  spotKey(spot: Spot): string;
  board(position: Position): string;
  selected(position: Position, spot: Spot): string;
  refusal(position: Position, refusal: Refusal): string;
  /** Tells the player to make the move. */
  proposal(before: Position, move: Move): string;
  /** Reports that the move was made. */
  report(before: Position, move: Move): string;
  /** What players call each of the family's methods. */
  readonly methodNames?: Readonly<Record<string, string>>;
  /** The name of a picture of the player's path that can stand beside the board, if there is one. */
  readonly sketch: string | null;
}
