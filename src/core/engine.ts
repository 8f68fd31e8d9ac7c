import type { Graph } from './graph';
import type { Position, Puzzle } from './puzzle';

/** What a family gives the worker and the command line, beyond its rules. */
export interface Engine<Own extends Puzzle = Puzzle> {
  graph(puzzle: Own): Graph;
  /** The same puzzle with this position for its goal. */
  withGoal(puzzle: Own, goal: Position): Own;
}
