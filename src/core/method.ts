import { formatMoves } from './moves';
import { type Move, type Position, type Puzzle, positionKey, type Spot } from './puzzle';

/** A move that a method makes, with what it takes to say why. */
export interface Turn {
  readonly move: Move;
  /** Names the line of the method that asks for the move, such as 'fill' or 'jump'. */
  readonly line: string;
  /** The spots that the method is working with, in the order in which its lines speak of them. */
  readonly spots: readonly Spot[];
}

/** A method, set up for one puzzle, that reads its next move off the board. */
export interface Rule {
  readonly method: string;
  /** The spots that it plays on. */
  readonly spots: readonly Spot[];
  /** Null where the rule has no legal move to give. `last` is the move that it made before, if any. */
  next(position: Position, last?: Move): Turn | null;
}

/** A game that a method wins. */
export interface Way {
  readonly method: string;
  readonly turns: readonly Turn[];
}

/** What a family knows of solving by hand. None of it may ask the solver. */
export interface Methods<Own extends Puzzle = Puzzle> {
  /** The wins of the method that suits the puzzle best, from its start unless told, shortest first. Empty if none wins. */
  waysOf(puzzle: Own, from?: Position): Way[];
  /** A number for each spot, which is the same for spots that can stand in for each other, such as equal vessels. */
  kindsOf?(puzzle: Own): number[];
}

export interface FirstSeen {
  /** For each value that some spot can hold, the fewest moves after which one does. */
  readonly fewest: ReadonlyMap<number, number>;
  /** False where the search stopped short, so that a missing value may yet be possible. */
  readonly complete: boolean;
}

/** The most moves that a person is ever asked to see ahead. */
export const FORESIGHT = 3;

/** Nobody follows a rule by hand for longer. */
export const LONGEST_BY_HAND = 10_000;

export function movesOf(turns: readonly Turn[]): Move[] {
  return turns.map(({ move }) => move);
}

/** The turns by which a rule wins; null if it gets stuck, comes round again, or goes on too long. */
export function follow(puzzle: Puzzle, rule: Rule, from: Position = puzzle.start): Turn[] | null {
  const turns: Turn[] = [];
  const seen = new Set<string>();
  for (let position = from; !puzzle.isGoal(position); ) {
    const turn = rule.next(position, turns.at(-1)?.move);
    const state = `${positionKey(position)} ${turn?.move.from}`;
    if (!turn || seen.has(state) || turns.length === LONGEST_BY_HAND) return null;
    seen.add(state);
    turns.push(turn);
    position = puzzle.apply(position, turn.move);
  }
  return turns;
}

/** The different games that these rules win, shortest first. */
export function waysBy(puzzle: Puzzle, rules: readonly Rule[], from: Position = puzzle.start): Way[] {
  const ways = new Map<string, Way>();
  for (const rule of rules) {
    const turns = follow(puzzle, rule, from);
    if (turns) ways.set(formatMoves(movesOf(turns)), { method: rule.method, turns });
  }
  return [...ways.values()].sort((one, other) => one.turns.length - other.turns.length);
}
