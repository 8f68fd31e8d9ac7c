import type { Obstacle } from './result';

/** One number for each vessel or cell: an amount, or the piece that sits there. */
export type Position = readonly number[];

/** Where a move begins or ends. Numbers index a position, so they count from 0; text counts from 1. */
export type Spot = number | 'tap' | 'drain';

export interface Move {
  readonly from: Spot;
  readonly to: Spot;
}

export interface Puzzle {
  /** In canonical form. */
  readonly id: string;
  /** The name of its family. */
  readonly family: string;
  readonly start: Position;
  readonly spots: readonly Spot[];
  /** Choosing a spot that has just one move makes that move. */
  readonly movesAtOnce: boolean;
  /** No position can ever come round again. */
  readonly oneWay: boolean;
  /** Why the puzzle is impossible, where that can be seen without a search. */
  readonly obstacle: Obstacle | null;
  /** The moves that the rules allow, even at the goal. A game uses `legalMoves`, which stops there. */
  moves(position: Position): Move[];
  apply(position: Position, move: Move): Position;
  isGoal(position: Position): boolean;
  /** For each vessel or cell, whether it holds what the goal asks of it. */
  goalsMet(position: Position): boolean[];
  /** Pieces that block each other for good, short of the goal, as far as a look at the board can tell. */
  jammed(position: Position): number[];
  format(position: Position): string;
}

/** No move follows the goal. */
export function legalMoves(puzzle: Puzzle, position: Position): Move[] {
  return puzzle.isGoal(position) ? [] : puzzle.moves(position);
}

export function sameMove(one: Move, other: Move): boolean {
  return one.from === other.from && one.to === other.to;
}

export function samePosition(one: Position, other: Position): boolean {
  return one.every((value, spot) => value === other[spot]);
}

export function positionKey(position: Position): string {
  return position.join();
}
