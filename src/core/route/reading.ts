import type { Position, Puzzle } from '../puzzle';
import type { Result } from '../result';
import type { Line } from './routeText';

/**
 * How surely a piece of text is meant as a step. One that stands among words may be a `remark`, and one that states
 * the puzzle a `heading`. Only those two can be skipped, and only where the route goes on without them.
 */
export type Look = 'step' | 'remark' | 'heading';

/** The part of a line that gives one position or one move. */
export interface Piece extends Line {
  readonly look: Look;
  /** Where it runs over several lines. */
  readonly lastLine?: number;
}

export type PositionWay = 'positions' | 'columns' | 'otherOrder';
export type MoveWay = 'byCapacity' | 'bySize' | 'byLetter' | 'fromOne' | 'fromZero' | 'byFrog' | 'byColour' | 'byHop';

/** One way in which a whole text may be meant. The rules decide between them. */
export type Reading = (
  | { readonly kind: 'positions'; readonly way: PositionWay }
  | { readonly kind: 'moves'; readonly way: MoveWay }
) & {
  /** 0 for what people usually mean. A reading in more doubt has to fit better to be chosen. */
  readonly doubt: number;
  /** Below 1 where a step is so few characters that it is easily legal by chance. */
  readonly stepWorth?: number;
  readonly pieces: readonly Piece[];
  /** The position that a piece gives, or leads to. A reading of moves is asked once for each piece, in order. */
  arrive(index: number, from: Position): Result<Position>;
};

/** What a family gives the reader of pasted routes. */
export interface Reader<Own extends Puzzle = Puzzle> {
  readings(puzzle: Own, lines: readonly Line[]): Iterable<Reading>;
}
