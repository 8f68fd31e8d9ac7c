import { follow } from '../core/method';
import { type Puzzle, positionKey } from '../core/puzzle';
import { rulesOf } from '../families';
import { strategyFor } from '../library/strategyFor';
import type { Search } from '../solver/search';
import { solve } from '../solver/solve';

export interface Rating {
  /** The length of a shortest solution. */
  readonly moves: number;
  /** How hard a person finds it. docs/developers/levels.md gives the formula. */
  readonly effort: number;
}

const EFFORT_OF_A_MOVE = 0.5;
const EFFORT_OF_A_TRAP = 0.5;
const SHARE_LEFT_BY_A_RULE = 0.7;
/** Once a rule is found, further choices cost nothing. */
const EFFORT_OF_FINDING_A_RULE = 14;

/** A rule that leaves some vessels out does not count, because the player would first have to pick the right ones. */
function isWonByOneRule(puzzle: Puzzle): boolean {
  const inPlay = puzzle.spots.filter((spot) => spot !== 'drain');
  return rulesOf(puzzle).some((rule) => rule.spots.length === inPlay.length && follow(puzzle, rule));
}

/** Walks a shortest solution, and weighs the choice at each step. Null if there is no solution. */
export function* rate(puzzle: Puzzle): Search<Rating | null> {
  const { answer, guide } = yield* solve(puzzle, strategyFor(puzzle));
  if (answer.kind !== 'solvable') return null;
  // A move to a position that was on offer before tempts nobody.
  const offered = new Set([positionKey(puzzle.start)]);
  let position = puzzle.start;
  let choices = 0;
  for (const taken of yield* guide.route(position)) {
    const advice = yield* guide.findAdvice(position);
    if (advice === 'beyond') return null;
    const options = advice.moves.map(({ move, cost }) => ({ cost, key: positionKey(puzzle.apply(position, move)) }));
    const right = options.filter(({ cost }) => cost === 0);
    const wrong = options.filter(({ cost, key }) => cost !== 0 && !offered.has(key));
    const hasTrap = wrong.some(({ cost }) => cost === 'dead');
    choices += Math.log2(1 + wrong.length / right.length) + (hasTrap ? EFFORT_OF_A_TRAP : 0);
    for (const { key } of options) offered.add(key);
    position = puzzle.apply(position, taken);
  }
  const moves = answer.optimal;
  const labour = moves * EFFORT_OF_A_MOVE;
  if (!isWonByOneRule(puzzle)) return { moves, effort: labour + choices };
  return { moves, effort: (labour + Math.min(choices, EFFORT_OF_FINDING_A_RULE)) * SHARE_LEFT_BY_A_RULE };
}
