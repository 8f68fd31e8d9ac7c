import type { Puzzle } from '../core/puzzle';
import { strategyFor } from '../library/strategyFor';
import { type Solved, solve } from '../solver/solve';
import { NearbyThenTable } from '../solver/strategies';
import { WholeGraph } from '../solver/wholeGraph';
import { keepWinnable, loadWinnable, MOST_ENTRY_BYTES } from './cache';
import type { Runner } from './runner';

/** A search through fewer positions than this is quicker to repeat than to cache. */
const WORTH_KEEPING = 50_000;

/** Solves a puzzle. The result of a long search is cached, and a later visit starts from that. */
export async function solveWithCache(puzzle: Puzzle, runner: Runner): Promise<Solved> {
  const strategy = strategyFor(puzzle);
  const whole = strategy instanceof NearbyThenTable ? strategy.nearby : strategy;
  if (!(whole instanceof WholeGraph)) return runner.run(solve(puzzle, strategy));

  const kept = await loadWinnable(puzzle.id);
  if (kept) {
    const solved = await runner.run(solve(puzzle, whole.restored(kept)));
    // Solutions are counted with the puzzle's own rules, so finding one proves that the cached keys are still valid.
    if (solved.answer.kind === 'solvable' && solved.answer.solutions > 0n) return solved;
  }
  const solved = await runner.run(solve(puzzle, strategy));
  if (solved.answer.kind === 'solvable' && whole.size >= WORTH_KEEPING) {
    // The cache is written in the background, so that the answer does not wait for it.
    void runner.run(whole.winnable(MOST_ENTRY_BYTES)).then((winnable) => winnable && keepWinnable(puzzle.id, winnable));
  }
  return solved;
}
