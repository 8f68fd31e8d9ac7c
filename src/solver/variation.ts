import { type Move, sameMove } from '../core/puzzle';
import { Random } from '../core/random';
import type { Guide } from './guide';
import { isPauseDue, type Search } from './search';

/** A shortest solution that leaves `known` at one of its forks; `known` itself where it is the only one. */
export function* anotherSolution(guide: Guide, known: readonly Move[], seed: string): Search<Move[]> {
  const random = new Random(seed);
  const { puzzle } = guide;
  yield* guide.find(puzzle.start);
  const forks = [];
  let position = puzzle.start;
  for (const [step, taken] of known.entries()) {
    const others = guide.bestMoves(position).filter((move) => !sameMove(move, taken));
    if (others.length > 0) forks.push({ step, position, others });
    position = puzzle.apply(position, taken);
    if (isPauseDue(step)) yield step;
  }
  if (forks.length === 0) return [...known];
  const fork = random.pick(forks);
  const turn = random.pick(fork.others);
  const rest = yield* guide.route(puzzle.apply(fork.position, turn), (best) => random.pick(best));
  return [...known.slice(0, fork.step), turn, ...rest];
}
