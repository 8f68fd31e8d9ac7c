import { type Move, type Puzzle, positionKey } from '../core/puzzle';
import type { Fault } from '../core/result';
import type { Line } from '../core/route/reading';
import { routeTo, searchForward } from '../solver/forward';
import type { Search } from '../solver/search';
import type { Candidate } from './candidates';
import { isProse, placesOf, quoteOf } from './pieces';
import type { Walk } from './walk';

/** How many positions may be searched to fill all the gaps of one route. */
const GAP_BUDGET = 300_000;

/** A line with what became of it, and how many moves were made before it and by its end. */
export interface MarkedLine extends Line {
  readonly mark: 'read' | 'skipped' | 'asked' | 'later';
  readonly before: number;
  readonly after: number;
}

/** A text as it was read. With a question, the moves are those that come before it. */
export interface Route {
  readonly isUpward: boolean;
  readonly moves: Move[];
  /** The steps, counted from 1, that the text left out and a search filled in. */
  readonly filled: number[];
  readonly lines: MarkedLine[];
  /** The line to ask about, and what is wrong with it. The player's answer replaces all its moves. */
  readonly question: (MarkedLine & { readonly fault: Fault }) | null;
  readonly ending: Walk['ending'];
}

/** Turns the steps of a walk into moves, up to the first line that is in doubt. A gap is filled by a shortest way. */
export function* routeOf(puzzle: Puzzle, text: readonly Line[], { walked, steps, doubt }: Candidate): Search<Route> {
  const { isUpward } = walked;
  const isPast = (place: number, other: number): boolean => (isUpward ? place < other : place > other);
  const lines = text.map((line): MarkedLine => ({ ...line, mark: 'later', before: 0, after: 0 }));
  const [moves, filled]: [Move[], number[]] = [[], []];
  const movesBefore = ({ place }: Line): number => (lines[place].mark === 'read' ? lines[place].before : moves.length);
  let budget = GAP_BUDGET;
  for (const { piece, position, moves: stated, before: from } of steps) {
    if (doubt && (piece === doubt.piece || isPast(piece.place, doubt.piece.place))) break;
    const before = movesBefore(piece);
    if (stated === 'gap') {
      const until = positionKey(position);
      const tree = yield* searchForward(puzzle, { from: from.position, until, cap: Math.max(budget, 100) });
      const node = tree.nodeByKey.get(until);
      if (node === undefined) {
        const where = [piece.line, quoteOf(piece)] as const;
        doubt = { piece, fault: tree.complete ? ['unreachable', ...where] : ['gapTooWide', ...where, GAP_BUDGET] };
        break;
      }
      for (const move of routeTo(puzzle, tree, node)) filled.push(moves.push(move));
      budget -= tree.positions.length;
    } else moves.push(...stated);
    const mark = piece.isUnread && moves.length === before ? 'skipped' : 'read';
    for (const place of placesOf(piece)) lines[place] = { ...lines[place], mark, before, after: moves.length };
  }
  const route = { isUpward, moves, filled, lines };
  if (!doubt) return { ...route, question: null, ending: walked.ending };

  const { piece, fault } = doubt;
  const before = movesBefore(piece);
  // In a sentence the player could not tell how far the reading came, so its moves are taken back.
  if (isProse(piece)) moves.length = before;
  lines[piece.place] = { ...lines[piece.place], mark: 'asked', before, after: before };
  const written = placesOf(piece).map((place) => lines[place].written);
  const question = { ...lines[piece.place], written: written.join('\n'), fault };
  return { ...route, filled: filled.filter((step) => step <= moves.length), question, ending: 'short' };
}
