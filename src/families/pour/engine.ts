import type { Difficulty, Engine } from '../../core/engine';
import { range, sum } from '../../core/numbers';
import type { Position } from '../../core/puzzle';
import type { Random } from '../../core/random';
import { UNIT } from './amount';
import { PourGraph } from './graph';
import { PourPuzzle } from './rules';
import { usualStart } from './typed';

/** How many measures a random puzzle has, and the largest. */
const SIZES: Record<Difficulty, { measures: readonly number[]; largest: number }> = {
  easy: { measures: [2], largest: 13 },
  medium: { measures: [2, 3, 3], largest: 15 },
  hard: { measures: [3, 3, 4], largest: 17 },
};

function candidate(random: Random, difficulty: Difficulty): PourPuzzle {
  const { measures, largest } = SIZES[difficulty];
  const capacities = range(random.pick(measures)).map(() => random.between(2, largest));
  capacities.sort((one, other) => other - one);
  const tap = capacities.length < 4 && random.oneIn(3);
  if (!tap) capacities.unshift(random.between(capacities[0] + 1, sum(capacities) + 2));
  const vessels = capacities.map((capacity) => ({ capacity: capacity * UNIT, drinker: false }));
  const start = usualStart(vessels, tap);
  return new PourPuzzle({ vessels, start, goal: { kind: 'each', amounts: start }, tap, drain: tap });
}

function withGoal({ setup }: PourPuzzle, amounts: Position): PourPuzzle {
  return new PourPuzzle({ ...setup, goal: { kind: 'each', amounts } });
}

/** Asks now and then only for the amounts that took measuring, in any vessels. */
function aimAt(puzzle: PourPuzzle, position: Position, random: Random): PourPuzzle {
  const { setup } = puzzle;
  const amounts = position.filter((amount, vessel) => amount > 0 && amount < setup.vessels[vessel].capacity);
  const anywhere = amounts.length > 0 && random.oneIn(2);
  return anywhere ? new PourPuzzle({ ...setup, goal: { kind: 'any', amounts } }) : withGoal(puzzle, position);
}

function graph({ setup }: PourPuzzle): PourGraph {
  return new PourGraph(setup);
}

export const pourEngine: Engine<PourPuzzle> = { graph, withGoal, candidate, aimAt };
