// One measurement in a process of its own, so that none warms up or litters for the next.
import { formatMoves, parseMoves, positionAfter } from '../src/core/moves';
import { positionKey } from '../src/core/puzzle';
import { puzzleOf } from '../src/families';
import { strategyFor } from '../src/library/strategyFor';
import { finish } from '../src/solver/search';
import { solve } from '../src/solver/solve';
import { baselineDistances } from './baseline';
import { measured } from './measured';

const [what, id] = process.argv.slice(2);
const puzzle = puzzleOf(id);

function baseline(): object {
  const [distances, cost] = measured(() => baselineDistances(puzzle));
  return { ...cost, optimal: distances.get(positionKey(puzzle.start)) };
}

function answer(): object {
  const [{ answer: found, guide }, cost] = measured(() => finish(solve(puzzle, strategyFor(puzzle))));
  const search = { ...cost, positions: guide.strategy.size, strategy: guide.strategy.constructor.name };
  if (found.kind !== 'solvable') return { ...search, ...found };
  const [moves, route] = measured(() => finish(guide.route(puzzle.start)));
  const isLegal = parseMoves(puzzle, formatMoves(moves)).rejected === null;
  const wins = isLegal && moves.length === found.optimal && puzzle.isGoal(positionAfter(puzzle, moves, moves.length));
  return {
    ...search,
    optimal: found.optimal,
    solutions: String(found.solutions),
    wins,
    hintMs: route.ms / moves.length,
  };
}

console.log(JSON.stringify({ baseline, answer }[what]?.()));
