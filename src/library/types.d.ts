/** Why there is no answer: the id is malformed, or the puzzle is too large. */
export interface Refusal {
  id: string;
  /** A sentence in English. */
  error: string;
}

export interface ParsedPuzzle {
  /** In canonical form. */
  id: string;
  family: 'pour' | 'leap';
  /** The first position, such as `10-0-0` or `AAoBB`. */
  start: string;
}

export interface Solution {
  /** In canonical form. */
  id: string;
  /** The fewest moves; null if the puzzle is impossible. */
  optimal: number | null;
  /** How many shortest solutions there are. It is text because it can pass 2^53. */
  solutions: string;
  /** One of them, in moves such as `1.2` or `tap.1`. */
  moves: string[];
}

/** Checks a puzzle's id, or a link to it, without solving it. */
export function parsePuzzle(id: string): ParsedPuzzle | Refusal;

/** Gives what `pour-and-leap solve --json` prints. A large puzzle can hold the thread for some seconds. */
export function solve(id: string | ParsedPuzzle): Solution | Refusal;
