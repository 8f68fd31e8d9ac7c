import type { Difficulty } from '../core/engine';
import type { Family } from '../core/family';
import { type Puzzle, positionKey } from '../core/puzzle';
import { Random } from '../core/random';
import { engineFor } from '../families/engines';
import { strategyFor } from '../library/strategyFor';
import { searchForward } from '../solver/forward';
import type { Guide } from '../solver/guide';
import type { Search } from '../solver/search';
import { solve } from '../solver/solve';

export interface Rating {
  /** The length of a shortest solution. */
  readonly moves: number;
  /** How many moves along it are tempting, in that they lead somewhere new, but are not best. */
  readonly traps: number;
}

type Bounds = readonly [least: number, most: number];

export const BANDS: Record<Difficulty, Record<keyof Rating, Bounds>> = {
  easy: { moves: [4, 7], traps: [3, 11] },
  medium: { moves: [8, 12], traps: [12, 34] },
  hard: { moves: [13, 24], traps: [35, Infinity] },
};

const LARGEST_CANDIDATE = 5000;
const GOALS_PER_CANDIDATE = 3;
const MOST_CANDIDATES = 5000;

function isWithin([least, most]: Bounds, value: number): boolean {
  return value >= least && value <= most;
}

export function* rate(guide: Guide): Search<Rating> {
  const { puzzle } = guide;
  const route = yield* guide.route(puzzle.start);
  const visited = new Set<string>();
  let position = puzzle.start;
  let traps = 0;
  for (const taken of route) {
    visited.add(positionKey(position));
    for (const { move, cost } of guide.advice(position).moves) {
      if (cost !== 0 && !visited.has(positionKey(puzzle.apply(position, move)))) traps++;
    }
    position = puzzle.apply(position, taken);
  }
  return { moves: route.length, traps };
}

/** Sifts random candidates until one lies in the band. It never settles for less. */
export function* generate(family: Family, difficulty: Difficulty, seed: string): Search<Puzzle> {
  const engine = engineFor(family);
  const band = BANDS[difficulty];
  const random = new Random(`${family} ${difficulty} ${seed}`);
  for (let tries = 0; tries < MOST_CANDIDATES; tries++) {
    yield tries;
    const draft = engine.candidate(random, difficulty);
    const tree = yield* searchForward(draft, { cap: LARGEST_CANDIDATE, pastGoal: true });
    const farEnough = tree.positions.filter((_, node) => isWithin(band.moves, tree.depths[node]));
    if (!tree.complete || farEnough.length === 0) continue;

    for (let aims = 0; aims < GOALS_PER_CANDIDATE; aims++) {
      const puzzle = engine.aimAt(draft, random.pick(farEnough), random);
      const { guide } = yield* solve(puzzle, strategyFor(puzzle));
      const { moves, traps } = yield* rate(guide);
      if (isWithin(band.moves, moves) && isWithin(band.traps, traps)) return puzzle;
    }
  }
  throw new Error(`No ${difficulty} ${family} puzzle came from the seed ${seed}`);
}
