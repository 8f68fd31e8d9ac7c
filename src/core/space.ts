import type { Position } from './puzzle';

/** A puzzle's positions as whole numbers, which is all that the table needs to know. */
export interface StateSpace {
  /** Every index is below this. */
  readonly indexCount: number;
  /** No more positions than this exist. */
  readonly positionBound: number;
  indexOf(position: Position): number;
  positionAt(index: number): Position;
  /** The indexes of the goal positions. It may repeat one, and may leave out goals that no move can lead to. */
  goals(): Iterable<number>;
  /** Visits each position one move before this one. It may leave out those that no move can lead to. */
  forEachPredecessor(index: number, visit: (predecessor: number) => void): void;
}
