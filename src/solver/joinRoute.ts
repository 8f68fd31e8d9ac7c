import { type Move, type Puzzle, positionKey, samePosition } from '../core/puzzle';
import { excerpt, fail, type NoteOf, ok, type Result } from '../core/result';
import type { Stop } from '../core/routeText';
import type { FAULT_WORDS } from '../i18n/faultWords';
import { routeTo, searchForward } from './forward';
import type { Search } from './search';

/** How many positions may be searched to fill all the gaps of one reading. */
const GAP_BUDGET = 300_000;

export interface JoinedRoute {
  readonly moves: Move[];
  /** The steps, counted from 1, that the text left out and a search filled in. */
  readonly filled: number[];
}

type Fault = NoteOf<(typeof FAULT_WORDS)['en']>;

/** A reading's outcome, and how many of its stops were reached. */
interface Trial {
  readonly result: Result<JoinedRoute, Fault>;
  readonly reached: number;
}

/** Turns a list of positions into moves. Of the legal readings, one that ends at the goal wins, then first-to-last. */
export function* joinRoute(puzzle: Puzzle, readings: readonly Stop[][]): Search<Result<JoinedRoute, Fault>> {
  if (readings.every((stops) => stops.length === 0)) return fail(['noPositions']);
  const upwardFirst = readsUpward(puzzle, readings[0]);
  const ordered = [upwardFirst, !upwardFirst].flatMap((upward) =>
    readings
      .map((stops) => (upward ? stops.toReversed() : stops))
      // With gaps filled in almost anything is legal, so an unlikely reading must at least begin well.
      .filter((stops, rank) => rank === 0 || isOpening(puzzle, stops[0])),
  );
  const endsAtGoal = (stops: Stop[]): number => Number(puzzle.isGoal(stops[stops.length - 1].position));

  const failures: Trial[] = [];
  for (const stops of ordered.toSorted((one, other) => endsAtGoal(other) - endsAtGoal(one))) {
    const trial = yield* follow(puzzle, stops);
    if (trial.result.ok) return trial.result;
    failures.push(trial);
    // With the start at its head the direction is plain, and another reading would hide the mistake.
    if (samePosition(stops[0].position, puzzle.start)) return trial.result;
  }
  return failures.reduce((best, trial) => (trial.reached > best.reached ? trial : best)).result;
}

/** Step numbers that count down, or a list that ends on the start, say that the last line comes first. */
function readsUpward(puzzle: Puzzle, stops: readonly Stop[]): boolean {
  const [first, last] = [stops[0], stops[stops.length - 1]];
  if (first.label !== null && last.label !== null) return first.label > last.label;
  return samePosition(last.position, puzzle.start) && !isOpening(puzzle, first);
}

/** Whether a stop is the start, or one move from it. */
function isOpening(puzzle: Puzzle, { position }: Stop): boolean {
  const { start } = puzzle;
  const openings = [start, ...puzzle.moves(start).map((move) => puzzle.apply(start, move))];
  return openings.some((opening) => samePosition(opening, position));
}

function* follow(puzzle: Puzzle, stops: readonly Stop[]): Search<Trial> {
  const route: JoinedRoute = { moves: [], filled: [] };
  let from = puzzle.start;
  let budget = GAP_BUDGET;
  for (const [reached, { position, line, text }] of stops.entries()) {
    if (samePosition(from, position)) continue;
    const stopped = (fault: Fault): Trial => ({ result: fail(fault), reached });
    const quoted = excerpt(text.trim());
    if (puzzle.isGoal(from)) return stopped(['afterGoal', line, quoted]);

    const until = positionKey(position);
    const tree = yield* searchForward(puzzle, { from, until, cap: Math.max(budget, 100) });
    const node = tree.nodeByKey.get(until);
    if (node === undefined)
      return stopped(tree.complete ? ['unreachable', line, quoted] : ['gapTooWide', line, quoted, GAP_BUDGET]);

    const leg = routeTo(puzzle, tree, node);
    if (leg.length > 1) budget -= tree.positions.length;
    for (const move of leg) {
      route.moves.push(move);
      if (leg.length > 1) route.filled.push(route.moves.length);
    }
    from = position;
    yield GAP_BUDGET - budget;
  }
  return { result: ok(route), reached: stops.length };
}
