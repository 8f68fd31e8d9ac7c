import type { Engine } from '../../core/engine';
import { leapGraph } from './graph';
import { LeapPuzzle } from './rules';

export const leapEngine: Engine<LeapPuzzle> = {
  graph: leapGraph,
  withGoal: ({ setup }, goal) => new LeapPuzzle({ ...setup, goal }),
};
