import type { Engine } from '../../core/engine';
import { LeapPuzzle } from './rules/puzzle';
import { leapGraph } from './search/graph';

export const leapEngine: Engine<LeapPuzzle> = {
  graph: leapGraph,
  withGoal: ({ setup }, goal) => new LeapPuzzle({ ...setup, goal }),
};
