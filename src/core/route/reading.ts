// What a family gives the reader of pasted routes.
import type { Move, Position, Puzzle } from '../puzzle';
import type { Result } from '../result';

/** A line of a pasted route, or one sentence of a line that holds several. */
export interface Line {
  /** Its index among all these, and the number of the text's line on which it begins. */
  readonly place: number;
  readonly line: number;
  readonly written: string;
  /** The step number that stood before it, if any, and the rest in plain characters. */
  readonly label: number | null;
  readonly text: string;
}

/** The part of a line that gives one position, one move or one remark. */
export interface Piece extends Line {
  /** Set where it runs on over further lines. */
  readonly lastPlace?: number;
  /** How many words its line holds, apart from notation. */
  readonly words: number;
  /** Nothing could be made of it. */
  readonly isUnread?: boolean;
  /** The moves that the player made when asked about an unread line. None means "skip it". */
  readonly answer?: readonly Move[];
}

/** A point on a route, with the way back to the start. */
export interface Stop {
  readonly position: Position;
  /** The moves from the stop before; 'gap' if that is more than a move away, and a search must fill them in. */
  readonly moves: readonly Move[] | 'gap';
  /** The start has neither. */
  readonly before?: Stop;
  readonly piece?: Piece;
}

/** A convention of this rarity counts only where the text bears it out, as by winning. */
export const FAR_FETCHED = 3;

/** One thing that the writer may have meant by the pieces: an order of columns, say, or a way to number pads. */
export interface Convention<Own extends Piece = Piece> {
  /** 0 for what people usually mean, and higher for rarer habits. */
  readonly rarity: number;
  /** Every position that a piece can give, or lead to. There is at least one. */
  arrive(piece: Own, from: Stop): Result<Position[]>;
}

/** One way to cut a whole text into pieces. */
export interface Reading<Own extends Piece = Piece> {
  readonly kind: 'positions' | 'moves';
  /** A table's heading says that the pieces are the positions. */
  readonly isHeaded?: boolean;
  readonly pieces: readonly Own[];
  readonly conventions: readonly Convention<Own>[];
}

export interface Reader<Own extends Puzzle = Puzzle> {
  readings(puzzle: Own, lines: readonly Line[]): Iterable<Reading>;
}
