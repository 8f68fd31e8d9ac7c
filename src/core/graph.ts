import type { Position } from './puzzle';

/** A position packed into a few whole numbers. Positions that are alike by a symmetry of the puzzle share one. */
export type Key = Int32Array;

/**
 * Receives one neighbour, in a buffer that is reused for the next: copy it to keep it. Returning false asks for no
 * more neighbours, though a few may still come.
 */
export type Visit = (neighbour: Key) => boolean;

/** Visits what lies one move from a key. It may leave out positions that cannot be part of a won game. */
export type Step = (key: Key, visit: Visit) => void;

/** A puzzle as a search from one position sees it. Unlike a `StateSpace`, it may be of any size. */
export interface Graph {
  readonly keyLength: number;
  /** At most this many positions share a key. */
  readonly symmetries: number;
  /** How many keys a search from a position may gather: enough for 2 million positions, or more if they are cheap. */
  readonly limit: number;
  /** The result is a buffer that the next call overwrites: copy it to keep it. */
  keyOf(position: Position): Key;
  readonly forward: Step;
  /** The one goal, with the way back from it and that search's limit; or, where many positions win, a test for them. */
  readonly goal: { readonly key: Key; readonly backward: Step; readonly limit: number } | ((key: Key) => boolean);
}
