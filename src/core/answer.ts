import type { Move } from './puzzle';

/** What the solver finds out about a whole puzzle. */
export type Answer =
  | { readonly kind: 'solvable'; readonly optimal: number; readonly solutions: bigint }
  | { readonly kind: 'impossible'; readonly searched: number }
  /** The search ran out of room, having shown that no solution is as short as `moreThan` moves. */
  | { readonly kind: 'tooLarge'; readonly moreThan: number };

/** The fewest moves from a position to the goal; null at a dead end. */
export type Distance = number | null;

/** How many moves a move adds to the best finish: 0 for a best move, 'worse' where only a long search could count. */
export type Cost = number | 'dead' | 'worse';

export interface RatedMove {
  readonly move: Move;
  readonly cost: Cost;
}

/** What the solver knows about one position. */
export interface Advice {
  readonly distance: Distance;
  readonly moves: readonly RatedMove[];
  /** The shortest way on that hints follow, which begins with the first best move. A very long one is cut short. */
  readonly ahead?: readonly Move[];
}

export function costOf(before: number, after: Distance): Cost {
  return after === null ? 'dead' : after + 1 - before;
}

export function bestMoves(advice: Advice): Move[] {
  return advice.moves.filter(({ cost }) => cost === 0).map(({ move }) => move);
}

/** The cost of each move of a game, from the distance at each of its positions; null after a dead end. */
export function costsAlong(distances: readonly Distance[]): (Cost | null)[] {
  return distances.slice(0, -1).map((before, step) => (before === null ? null : costOf(before, distances[step + 1])));
}
