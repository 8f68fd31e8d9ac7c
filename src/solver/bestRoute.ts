// Which of the shortest solutions hints and replays follow: one that a person's rule makes, or else a simple one to tell.
import type { Rule } from '../core/method';
import { type Move, type Position, positionKey, sameMove } from '../core/puzzle';
import { Random } from '../core/random';
import type { Guide } from './guide';
import { isPauseDue, type Search } from './search';

/** A rule that makes this many best moves running is taken to be right, however far off the goal. */
const HORIZON = 64;
/** The positions on shortest solutions that are looked at, nearest first. */
const MOST_VISITED = 400;
/** How many other routes are drawn at random and compared, where they are no longer than `HORIZON`. */
const CANDIDATES = 24;

/** What a family knows of the routes that people find easy. */
export interface Taste {
  readonly rules: readonly Rule[];
  /** Lower for a route that is simpler to tell. */
  intricacy?(moves: readonly Move[], from: Position): number;
}

/** Best moves that lead to a position from which a rule does the rest. */
interface Approach {
  readonly lead: readonly Move[];
  readonly rule: Rule;
}

function keepsToBest(guide: Guide, rule: Rule, from: Position, distance: number): boolean {
  let position = from;
  for (let made = 1; made <= Math.min(distance, HORIZON); made++) {
    const step = rule.next(position);
    if (!step) return false;
    position = guide.puzzle.apply(position, step.move);
    if (guide.distance(position) !== distance - made) return false;
  }
  return true;
}

/** The shortest way on that hands over to a rule soonest; null if none is in sight. */
function* approachFrom(guide: Guide, rules: readonly Rule[], from: Position): Search<Approach | null> {
  const queue = [{ position: from, lead: [] as Move[] }];
  const seen = new Set<string>();
  for (const [visited, { position, lead }] of queue.entries()) {
    const distance = guide.distance(position);
    if (!distance || visited === MOST_VISITED || rules.length === 0) return null;
    const best = guide.bestMoves(position);
    const beginsWell = (rule: Rule): boolean => {
      const step = rule.next(position);
      return step !== null && best.some((move) => sameMove(move, step.move));
    };
    const rule = rules.find((one) => beginsWell(one) && keepsToBest(guide, one, position, distance));
    if (rule) return { lead, rule };
    for (const move of best) {
      const next = guide.puzzle.apply(position, move);
      if (!seen.has(positionKey(next))) queue.push({ position: next, lead: [...lead, move] });
      seen.add(positionKey(next));
    }
    if (visited % 32 === 31) yield visited;
  }
  return null;
}

/** Up to `most` moves of a shortest route that takes the approach, if there is one, and then keeps to its rule. */
function* movesBy(guide: Guide, approach: Approach | null, from: Position, most: number): Search<Move[]> {
  const moves: Move[] = [];
  let position = from;
  for (let best = guide.bestMoves(from); best.length > 0 && moves.length < most; best = guide.bestMoves(position)) {
    const wanted = approach?.lead[moves.length] ?? approach?.rule.next(position)?.move;
    const move = best.find((one) => wanted && sameMove(one, wanted)) ?? best[0];
    moves.push(move);
    position = guide.puzzle.apply(position, move);
    if (isPauseDue(moves.length)) yield moves.length;
  }
  return moves;
}

/** The first `most` moves of a shortest route. The guide must have found the position's distance. */
export function* bestRoute(guide: Guide, { rules, intricacy }: Taste, from: Position, most: number): Search<Move[]> {
  const approach = yield* approachFrom(guide, rules, from);
  let best = yield* movesBy(guide, approach, from, most);
  if (!intricacy || approach?.lead.length === 0 || best.length === 0 || best.length > HORIZON) return best;
  const random = new Random(positionKey(from));
  let least = intricacy(best, from);
  for (let drawn = 0; drawn < CANDIDATES; drawn++) {
    const other = yield* guide.route(from, (moves) => random.pick(moves));
    const score = intricacy(other, from);
    if (score < least) [best, least] = [other, score];
  }
  return best;
}
