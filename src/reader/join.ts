import { type Move, type Puzzle, positionKey } from '../core/puzzle';
import { excerpt, type Fault } from '../core/result';
import type { Reading } from '../core/route/reading';
import { routeTo, searchForward } from '../solver/forward';
import type { Search } from '../solver/search';
import type { Mistake, Walk } from './walk';

/** How many positions may be searched to fill all the gaps of one reading. */
const GAP_BUDGET = 300_000;

/** Lines of the text, and the moves that they stand for. */
export interface UsedLines {
  readonly line: number;
  readonly lastLine: number;
  /** How many moves were made before them, and by their end. */
  readonly before: number;
  readonly after: number;
}

/** A text as it was read. With a mistake, the moves are the good part before it. */
export interface Route {
  readonly way: Reading['way'];
  readonly isUpward: boolean;
  readonly moves: Move[];
  /** The steps, counted from 1, that the text left out and a search filled in. */
  readonly filled: number[];
  readonly used: UsedLines[];
  readonly mistake: Mistake | null;
  readonly ending: Walk['ending'];
}

/** Turns a walk's stops into moves, joining those that are several moves apart by a shortest way. */
export function* join(puzzle: Puzzle, { reading, isUpward, stops, mistake, ending }: Walk): Search<Route> {
  const route: Route = {
    way: reading.way,
    isUpward,
    moves: [],
    filled: [],
    used: [],
    mistake,
    ending: mistake ? 'short' : ending,
  };
  let from = puzzle.start;
  let budget = GAP_BUDGET;
  for (const { piece, position, link } of stops) {
    const { line, lastLine = line } = piece;
    const before = route.used.at(-1)?.line === line ? (route.used.pop()?.before ?? 0) : route.moves.length;
    let fault: Fault | null = null;
    if (link === 'gap') {
      const until = positionKey(position);
      const tree = yield* searchForward(puzzle, { from, until, cap: Math.max(budget, 100) });
      const node = tree.nodeByKey.get(until);
      const quoted = excerpt(piece.text.trim());
      if (node !== undefined) for (const move of routeTo(puzzle, tree, node)) route.filled.push(route.moves.push(move));
      else fault = tree.complete ? ['unreachable', line, quoted] : ['gapTooWide', line, quoted, GAP_BUDGET];
      budget -= tree.positions.length;
      yield GAP_BUDGET - budget;
    } else if (link !== 'same') route.moves.push(link);
    route.used.push({ line, lastLine, before, after: route.moves.length });
    if (fault) return { ...route, mistake: { line, fault }, ending: 'short' };
    from = position;
  }
  return route;
}
