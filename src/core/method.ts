import type { Milestone } from './milestones';
import { type Move, type Position, type Puzzle, positionKey, type Spot } from './puzzle';

/** A few lines that a person can follow move by move, with no looking ahead. */
export interface Rule {
  /** The spots that its lines speak of, in the order that they do. With the puzzle, they name the rule. */
  readonly spots: readonly Spot[];
  /** The line that applies and the move that it asks for; null where the rule has nothing legal to say. */
  next(position: Position): { readonly line: number; readonly move: Move } | null;
}

/** What a person can do about a whole puzzle: follow a rule, or set shares aside one by one. */
export type Method = 'rule' | 'stages';

/** What a family knows of solving by hand. */
export interface Methods<Own extends Puzzle = Puzzle> {
  /** Every way to apply a rule, to the whole puzzle or to a part of it. */
  rules(puzzle: Own): Rule[];
  /** Null where only a search is known. */
  methodOf(puzzle: Own): Method | null;
}

/** A part of a solution: from `first` moves made to `last`. */
export interface Stage {
  readonly first: number;
  readonly last: number;
  readonly atWork: readonly Spot[];
  /** The spots of the rule that makes all of its moves, if one does. */
  readonly rule: readonly Spot[] | null;
  /** What it leaves in place for good; null for the last stage, and for one that only prepares. */
  readonly settles: Milestone | null;
}

/** A shortest solution, chosen to be easy to tell. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly stages: readonly Stage[];
}

/** The thought behind a best move. */
export type Insight =
  | { readonly kind: 'rule'; readonly rule: readonly Spot[]; readonly line: number }
  | { readonly kind: 'stage'; readonly settles: Milestone }
  | { readonly kind: 'none' };

export interface FirstSeen {
  /** For each value that some spot can hold, the fewest moves after which one does. */
  readonly fewest: ReadonlyMap<number, number>;
  /** False where the search stopped short, so that a missing value may yet be possible. */
  readonly complete: boolean;
}

/** Nobody follows a rule by hand for longer. */
export const LONGEST_BY_HAND = 10_000;

/** The moves by which a rule wins; null if it gets stuck, comes round again, or goes on too long. */
export function follow(puzzle: Puzzle, rule: Rule, from: Position = puzzle.start): Move[] | null {
  const moves: Move[] = [];
  const seen = new Set<string>();
  for (let position = from; !puzzle.isGoal(position); ) {
    const step = rule.next(position);
    if (!step || seen.has(positionKey(position)) || moves.length === LONGEST_BY_HAND) return null;
    seen.add(positionKey(position));
    moves.push(step.move);
    position = puzzle.apply(position, step.move);
  }
  return moves;
}
