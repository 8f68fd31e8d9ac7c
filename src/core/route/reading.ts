// What a family gives the reader of pasted routes.
import type { Move, Position, Puzzle } from '../puzzle';
import type { Result } from '../result';

/** A line of a pasted route, in plain characters. */
export interface Line {
  /** Counted from 1. */
  readonly line: number;
  /** Set where the text runs on over further lines. */
  readonly lastLine?: number;
  /** The step number that stood before it, if any. */
  readonly label: number | null;
  /** Without the step number. */
  readonly text: string;
}

/** The part of a line that gives one position, one move or one remark. */
export interface Piece extends Line {
  /** How much of its line is words, from 0 to 1. */
  readonly wordShare: number;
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
  /** Null at the start. */
  readonly before: Stop | null;
}

export type PositionWay = 'positions' | 'columns' | 'otherOrder';
export type MoveWay = 'byCapacity' | 'byName' | 'fromOne' | 'fromZero' | 'byFrog' | 'byColour' | 'byHop' | 'byPlayer';

/** One thing that the writer may have meant by the pieces: an order of columns, say, or a way to number pads. */
export interface Convention<Own extends Piece = Piece> {
  readonly way: PositionWay | MoveWay;
  /** 0 for what people usually mean, and higher for rarer habits. */
  readonly rarity: number;
  /** Every position that a piece can give, or lead to. There is at least one. */
  arrive(piece: Own, from: Stop): Result<Position[]>;
}

/** One way to cut a whole text into pieces. */
export interface Reading<Own extends Piece = Piece> {
  readonly kind: 'positions' | 'moves';
  readonly pieces: readonly Own[];
  readonly conventions: readonly Convention<Own>[];
}

export interface Reader<Own extends Puzzle = Puzzle> {
  readings(puzzle: Own, lines: readonly Line[]): Iterable<Reading>;
}
