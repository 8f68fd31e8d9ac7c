import type { Distance } from '../core/answer';
import type { Position } from '../core/puzzle';
import type { Search } from './search';

/** A search that ran out of room. It did show that no way to the goal is as short as `moreThan` moves. */
export interface OutOfReach {
  readonly moreThan: number;
}

export function isOutOfReach(found: Distance | OutOfReach): found is OutOfReach {
  return found !== null && typeof found === 'object';
}

/** A way to learn how far positions are from the goal. Only positions that can be reached are asked about. */
export interface Strategy {
  /** How many positions it holds. */
  readonly size: number;
  /** What is known without a search. Once a position's distance is known, so are those after its best moves. */
  recall(position: Position): Distance | undefined;
  /** Searches as far as needed, or through about `budget` positions. Calling it again abandons an unfinished search. */
  find(position: Position, budget?: number): Search<Distance | OutOfReach>;
  /** The same for positions that a symmetry of the puzzle makes alike, and different for all others. */
  classOf(position: Position): number | string;
}
