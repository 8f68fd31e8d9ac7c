// One measurement in a process of its own, so that none warms up or litters for the next.
import { formatMoves, parseMoves, positionAfter } from '../src/core/moves';
import { positionKey } from '../src/core/puzzle';
import { puzzleOf } from '../src/families';
import { spaceOf } from '../src/families/engines';
import { searchBackward } from '../src/solver/backward';
import { finish } from '../src/solver/search';
import { solve } from '../src/solver/solve';
import { baselineDistances } from './baseline';

const [what, id] = process.argv.slice(2);
const puzzle = puzzleOf(id);

function timed<Value>(work: () => Value): [Value, number] {
  const began = performance.now();
  return [work(), performance.now() - began];
}

function table(): object {
  globalThis.gc?.();
  const before = process.memoryUsage().arrayBuffers;
  const space = spaceOf(puzzle);
  if (!space) throw new Error(`${id} cannot be indexed`);
  const [distances, ms] = timed(() => finish(searchBackward(space)));
  // Read before any collection, so the queue and outgrown tables are counted as well.
  return { ms, positions: distances?.size, bytes: process.memoryUsage().arrayBuffers - before };
}

function baseline(): object {
  const [distances, ms] = timed(() => baselineDistances(puzzle));
  return { ms, optimal: distances.get(positionKey(puzzle.start)) };
}

function answer(): object {
  const [{ answer: found, guide }, ms] = timed(() => finish(solve(puzzle, spaceOf(puzzle))));
  if (found.kind !== 'solvable') return { ms, kind: found.kind, peak: process.resourceUsage().maxRSS * 1024 };
  const [moves, routeMs] = timed(() => finish(guide.route(puzzle.start)));
  const isLegal = parseMoves(puzzle, formatMoves(moves)).rejected === null;
  const wins = isLegal && moves.length === found.optimal && puzzle.isGoal(positionAfter(puzzle, moves, moves.length));
  return { ms, optimal: found.optimal, solutions: String(found.solutions), wins, hintMs: routeMs / moves.length };
}

console.log(JSON.stringify({ table, baseline, answer }[what]?.()));
