import type { Graph } from './graph';
import type { Investigation } from './investigation';
import type { Dictionary, Language } from './language';
import type { Methods, Rule } from './method';
import type { Narrator } from './narrator';
import type { Move, Position, Puzzle } from './puzzle';
import type { Recipes } from './recipe';
import type { Result } from './result';
import type { Reader } from './route/reading';
import type { StateSpace } from './space';
import type { Story } from './story';

/**
 * A family's pure manifest: all that the worker, the command and the page know of it, apart from its words and how
 * it is drawn.
 * The game works without the optional parts, and hides what depends on them.
 *
 * Members that take a puzzle are methods, so that each family may ask for its own kind of puzzle.
 */
export interface Family<Own extends Puzzle = Puzzle> {
  /** The first field of its puzzles' ids. */
  readonly name: string;
  /** Reads the fields of an id that follow the name. */
  parse(fields: readonly string[]): Result<Own>;

  /** Numbers every position, so that the solver can fill a table. Null if the numbers would pass 2^53. */
  space?(puzzle: Own): StateSpace | null;
  /** A faster way than the rules to list a position's neighbours, for puzzles that are too large for a table. */
  graph?(puzzle: Own): Graph;
  /** The same puzzle with this position for its goal, which lets the editor offer the hardest goal. */
  withGoal?(puzzle: Own, goal: Position): Own;
  /** The simplest rules that a person can follow. Of several best moves, a hint shows the one that a rule makes. */
  rules?(puzzle: Own): Rule[];
  /** Lower for a winning route that is simpler to tell. It decides among shortest routes where no rule does. */
  intricacy?(puzzle: Own, moves: readonly Move[], from: Position): number;
  /** By a puzzle's id, a shortest solution from history, which hints and replays follow before any other. */
  readonly classicRoutes?: Readonly<Record<string, string>>;
  /** All the ways in which a person can solve its puzzles. A first hint needs none of them, so they load on first use. */
  methods?(): Promise<{ default: Methods<Own> }>;
  /** The moves that a player comes to make without thinking. Levels and endless puzzles are chosen to defeat them. */
  habit?(puzzle: Own, position: Position, last?: Move): Move[];
  /** How to make endless puzzles. */
  readonly recipes?: Recipes<Own>;
  /** The reader of pasted routes. It is large and seldom wanted, so it loads on first use. */
  reader?(): Promise<{ default: Reader<Own> }>;
}

/** What a family says. It is apart from the family itself, so that the worker does not download it. */
export interface FamilyWords<Own extends Puzzle = Puzzle> {
  /** What players call the family. */
  readonly title: Dictionary<string>;
  narrator(puzzle: Own, language: Language): Narrator;
  /** Tells why each move is made, in a route that wins from this position in one move or more. */
  story?(puzzle: Own, moves: readonly Move[], from: Position): Story;
  /** Messages for the faults that only this family finds in an id, a typed field or a pasted route. */
  readonly faults?: Dictionary<object>;
  /** Series of puzzles in which a class looks for a pattern. */
  readonly investigations?: readonly Investigation<Own>[];
}
