import type { Difficulty, Engine } from '../../core/engine';
import type { Position } from '../../core/puzzle';
import type { Random } from '../../core/random';
import { leapGraph } from './graph';
import { LeapPuzzle } from './rules';
import { BLACK, EMPTY, WHITE } from './setup';

type Shape = readonly [width: number, rows: number];

const SHAPES: Record<Difficulty, readonly Shape[]> = {
  easy: [
    [5, 1],
    [6, 1],
    [7, 1],
    [3, 2],
  ],
  medium: [
    [7, 1],
    [8, 1],
    [9, 1],
    [4, 2],
    [3, 3],
  ],
  hard: [
    [9, 1],
    [10, 1],
    [11, 1],
    [5, 2],
  ],
};

function candidate(random: Random, difficulty: Difficulty): LeapPuzzle {
  const [width, rows] = random.pick(SHAPES[difficulty]);
  const frogs = width * rows - 1;
  const whites = random.between(Math.floor(frogs / 2) - (frogs > 5 ? 1 : 0), Math.ceil(frogs / 2));
  const sides = [...Array<number>(whites).fill(WHITE), EMPTY, ...Array<number>(frogs - whites).fill(BLACK)];
  const start = random.oneIn(4) ? sides : random.shuffled(sides);
  const options = { back: random.oneIn(2), own: random.oneIn(2), far: random.oneIn(4), ring: false };
  return new LeapPuzzle({ width, start, goal: start, ...options });
}

function withGoal({ setup }: LeapPuzzle, goal: Position): LeapPuzzle {
  return new LeapPuzzle({ ...setup, goal });
}

export const leapEngine: Engine<LeapPuzzle> = {
  graph: leapGraph,
  withGoal,
  candidate,
  aimAt: withGoal,
};
