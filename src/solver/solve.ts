import type { Answer } from '../core/answer';
import type { Puzzle } from '../core/puzzle';
import { searchForward } from './forward';
import { Guide } from './guide';
import { isPauseDue, type Search } from './search';
import { isOutOfReach, type Strategy } from './strategy';

/** Small enough that a plain forward search gives up within a second. */
const FORWARD_CAP = 100_000;

export interface Solved {
  readonly answer: Answer;
  readonly guide: Guide;
}

export function* solve(puzzle: Puzzle, strategy: Strategy): Search<Solved> {
  const guide = new Guide(puzzle, strategy);
  return { answer: yield* answerOf(guide), guide };
}

function* answerOf(guide: Guide): Search<Answer> {
  const { puzzle, strategy } = guide;
  if (puzzle.obstacle) return { kind: 'impossible', searched: 0 };
  const optimal = yield* guide.find(puzzle.start);
  if (isOutOfReach(optimal)) return { kind: 'tooLarge', moreThan: optimal.moreThan };
  if (optimal !== null) return { kind: 'solvable', optimal, solutions: yield* countSolutions(guide, optimal) };

  // "Every position that you can reach" means more to a player than the solver's own count.
  const reachable = yield* searchForward(puzzle, { cap: FORWARD_CAP });
  return { kind: 'impossible', searched: reachable.positions.length + (reachable.complete ? 0 : strategy.size) };
}

/**
 * Carries the number of ways along best moves, one layer at a time. Positions that are alike have equally many
 * ways on, so one of them stands for its class and carries the ways to all.
 */
function* countSolutions({ puzzle, strategy }: Guide, optimal: number): Search<bigint> {
  let layer = [{ position: puzzle.start, ways: 1n }];
  let visited = 0;
  for (let left = optimal - 1; left >= 0; left--) {
    const nextLayer = new Map<number | string, (typeof layer)[number]>();
    for (const { position, ways } of layer) {
      for (const move of puzzle.moves(position)) {
        const next = puzzle.apply(position, move);
        if (strategy.recall(next) !== left) continue;
        const name = strategy.classOf(next);
        const alike = nextLayer.get(name);
        if (alike) alike.ways += ways;
        else nextLayer.set(name, { position: next, ways });
      }
      if (isPauseDue(++visited)) yield strategy.size;
    }
    layer = [...nextLayer.values()];
  }
  return layer.reduce((total, { ways }) => total + ways, 0n);
}
