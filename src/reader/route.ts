import { type Move, type Puzzle, positionKey } from '../core/puzzle';
import { excerpt, type Fault } from '../core/result';
import type { Convention } from '../core/route/reading';
import { routeTo, searchForward } from '../solver/forward';
import type { Search } from '../solver/search';
import { type Doubt, isMostlyWords } from './doubts';
import type { Step, Walk } from './walk';

/** How many positions may be searched to fill all the gaps of one route. */
const GAP_BUDGET = 300_000;

/** Lines of the text, and the moves that they stand for. */
export interface UsedLines {
  readonly line: number;
  readonly lastLine: number;
  /** How many moves were made before them, and by their end. */
  readonly before: number;
  readonly after: number;
}

/** The lines that the player is asked about, and what is wrong with them. */
export interface Question {
  readonly line: number;
  readonly lastLine: number;
  readonly fault: Fault;
  /** How many moves were made before these lines. The player's answer takes the place of any after that. */
  readonly before: number;
}

/** A text as it was read. With a question, the moves are those that come before it. */
export interface Route {
  readonly way: Convention['way'];
  readonly isUpward: boolean;
  readonly moves: Move[];
  /** The steps, counted from 1, that the text left out and a search filled in. */
  readonly filled: number[];
  readonly used: UsedLines[];
  readonly question: Question | null;
  readonly ending: Walk['ending'];
}

/** Turns the steps of a walk into moves, up to the first line that is in doubt. A gap is filled by a shortest way. */
export function* routeOf(
  puzzle: Puzzle,
  walked: Walk,
  steps: readonly Step[],
  doubt: Doubt | undefined,
): Search<Route> {
  const { convention, isUpward, ending } = walked;
  const route: Route = { way: convention.way, isUpward, moves: [], filled: [], used: [], question: null, ending };

  /** In a sentence the player could not tell how far the reading came, so its moves are taken back. */
  function asking({ piece, fault }: Doubt): Route {
    const { line, lastLine = line } = piece;
    const used = route.used.filter((lines) => lines.line !== line);
    const before = used.at(-1)?.after ?? 0;
    const moves = isMostlyWords(piece) ? route.moves.slice(0, before) : route.moves;
    const filled = route.filled.filter((step) => step <= moves.length);
    return { ...route, moves, filled, used, question: { line, lastLine, fault, before }, ending: 'short' };
  }

  let budget = GAP_BUDGET;
  for (const { piece, position, moves, before } of steps) {
    const { line, lastLine = line } = piece;
    if (doubt && (piece === doubt.piece || (isUpward ? line < doubt.piece.line : line > doubt.piece.line))) break;
    if (piece.isUnread && !piece.answer?.length) continue;
    const first = route.used.at(-1)?.line === line ? (route.used.pop()?.before ?? 0) : route.moves.length;
    if (moves === 'gap') {
      const until = positionKey(position);
      const tree = yield* searchForward(puzzle, { from: before?.position, until, cap: Math.max(budget, 100) });
      const node = tree.nodeByKey.get(until);
      const quoted = excerpt(piece.text.trim());
      if (node === undefined)
        return asking({
          piece,
          fault: tree.complete ? ['unreachable', line, quoted] : ['gapTooWide', line, quoted, GAP_BUDGET],
        });
      for (const move of routeTo(puzzle, tree, node)) route.filled.push(route.moves.push(move));
      budget -= tree.positions.length;
      yield GAP_BUDGET - budget;
    } else route.moves.push(...moves);
    route.used.push({ line, lastLine, before: first, after: route.moves.length });
  }
  return doubt ? asking(doubt) : route;
}
