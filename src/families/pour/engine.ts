import type { Engine } from '../../core/engine';
import { PourGraph } from './graph';
import { PourPuzzle } from './rules';

export const pourEngine: Engine<PourPuzzle> = {
  graph: ({ setup }) => new PourGraph(setup),
  withGoal: ({ setup }, amounts) => new PourPuzzle({ ...setup, goal: { kind: 'each', amounts } }),
};
