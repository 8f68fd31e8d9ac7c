import type { Graph } from './graph';
import type { Position, Puzzle } from './puzzle';
import type { Random } from './random';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a family gives the worker and the command line, beyond its rules. */
export interface Engine<Own extends Puzzle = Puzzle> {
  graph(puzzle: Own): Graph;
  /** The same puzzle with this position for its goal. */
  withGoal(puzzle: Own, goal: Position): Own;
  /** A random set-up of about the right size. Its goal is a placeholder. */
  candidate(random: Random, difficulty: Difficulty): Own;
  /** A goal that this position meets, of a kind that makes a pleasing puzzle. */
  aimAt(puzzle: Own, position: Position, random: Random): Own;
}
