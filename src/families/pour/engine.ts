import type { Engine } from '../../core/engine';
import { PourPuzzle } from './rules/puzzle';
import { PourGraph } from './search/graph';

export const pourEngine: Engine<PourPuzzle> = {
  graph: ({ setup }) => new PourGraph(setup),
  withGoal: ({ setup }, amounts) => new PourPuzzle({ ...setup, goal: { kind: 'each', amounts } }),
};
