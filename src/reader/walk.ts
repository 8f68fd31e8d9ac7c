// Follows one reading of a text against the rules, with no search.
import { type Move, type Position, type Puzzle, sameMove, samePosition } from '../core/puzzle';
import type { Fault } from '../core/result';
import type { Convention, Piece, Reading, Stop } from '../core/route/reading';
import { isPauseDue, type Search } from '../solver/search';
import { placesOf } from './pieces';

/** One attempt at a text: its pieces and its unread lines in the order to take them, and what they are to mean. */
export interface Attempt {
  readonly kind: Reading['kind'];
  readonly pieces: readonly Piece[];
  readonly convention: Convention;
  readonly isHeaded: boolean;
  readonly isUpward: boolean;
  readonly rarity: number;
}

export type Step = Required<Stop>;

/** The piece to ask the player about, and why. */
export interface Doubt {
  readonly piece: Piece;
  readonly fault: Fault;
}

export interface Walk extends Attempt {
  /** Where it stands at the goal, at the end of the text or before the first mistake: several places if a move was unclear. */
  ends: Stop[];
  mistake?: Doubt;
  /** A list of positions is counted on past a mistake, so that one slip does not hand the text to a wrong reading. */
  legalSteps: number;
  /** The lines that hold those steps. */
  readonly legalLines: Set<number>;
  gaps: number;
  statesStart: boolean;
  ending: 'short' | 'atGoal' | 'pastGoal';
}

/** A list of positions is given up once it has this many more bad steps than good ones. */
const MOST_BAD_STEPS = 20;
/** Past this many ways to read the moves so far, the player is asked. */
const MOST_ENDS = 200;

/** The moves from one position to another, if that takes none or one. */
export function movesBetween(puzzle: Puzzle, from: Position, to: Position): Stop['moves'] {
  if (samePosition(from, to)) return [];
  const move = puzzle.moves(from).find((one) => samePosition(puzzle.apply(from, one), to));
  return move ? [move] : 'gap';
}

export function notUnderstood(piece: Piece): Doubt {
  return { piece, fault: ['unreadLine', piece.line] };
}

export function isStill({ moves }: Stop): boolean {
  return moves !== 'gap' && moves.length === 0;
}

/** The steps that led to a stop, first to last. */
export function stepsTo(end: Stop): Step[] {
  const steps: Step[] = [];
  for (let stop = end; stop.before; stop = stop.before) steps.push(stop as Step);
  return steps.reverse();
}

export function* walk(puzzle: Puzzle, attempt: Attempt): Search<Walk> {
  let here: Stop[] = [{ position: puzzle.start, moves: [] }];
  const found: Walk = {
    ...attempt,
    ends: here,
    legalSteps: 0,
    legalLines: new Set(),
    gaps: 0,
    statesStart: false,
    ending: 'short',
  };

  /** Where a piece leads from one stop. Of the positions that one piece may give, the first that needs no search counts. */
  function onward(before: Stop, piece: Piece): Step[] | { fault: Fault } {
    const answer = piece.answer ?? (piece.isUnread ? [] : null);
    if (answer) {
      const position = legalEnd(puzzle, before.position, answer);
      return position ? [{ piece, position, moves: answer, before }] : notUnderstood(piece);
    }
    const positions = attempt.convention.arrive(piece, before);
    if (!positions.ok) return positions;
    const between = (position: Position): Stop['moves'] => movesBetween(puzzle, before.position, position);
    const steps = positions.value.map((position) => ({ piece, position, before, moves: between(position) }));
    const near = steps.filter(({ moves }) => moves !== 'gap');
    return attempt.kind === 'moves' ? steps : [near[0] ?? steps[0]];
  }

  let badSteps = 0;
  for (const [turn, piece] of attempt.pieces.entries()) {
    if (isPauseDue(turn)) yield 0;
    const results = here.map((stop) => onward(stop, piece));
    const next = results.flatMap((result) => ('fault' in result ? [] : result));
    if (found.ending === 'atGoal') {
      const isMore = !next.some(isStill) && (attempt.kind === 'moves' || piece.words === 0);
      if (isMore) return { ...found, ending: 'pastGoal' };
      continue;
    }
    if ('fault' in results[0] && next.length === 0) {
      found.mistake ??= { piece, fault: results[0].fault };
      if (attempt.kind === 'moves' || ++badSteps > found.legalSteps + MOST_BAD_STEPS) break;
      continue;
    }

    if (next[0].moves === 'gap') found.gaps++;
    else if (!isStill(next[0])) {
      // The player's answer is no evidence for a reading of the other lines.
      if (!piece.answer) found.legalSteps++;
      for (const place of placesOf(piece)) found.legalLines.add(place);
    } else
      found.statesStart ||= attempt.kind === 'positions' && !piece.isUnread && found.legalLines.size + found.gaps === 0;
    const winners = next.filter((stop) => !isStill(stop) && puzzle.isGoal(stop.position));
    if (winners.length > 0) found.ending = 'atGoal';
    here = winners.length > 0 ? winners : next;
    if (!found.mistake) found.ends = here;
    if (here.length > MOST_ENDS || (attempt.rarity > 0 && found.gaps > found.legalSteps + MOST_BAD_STEPS)) {
      found.mistake ??= notUnderstood(piece);
      break;
    }
  }
  return found;
}

/** Null if one of the moves is not legal there. */
export function legalEnd(puzzle: Puzzle, from: Position, moves: readonly Move[]): Position | null {
  let position = from;
  for (const move of moves) {
    if (!puzzle.moves(position).some((legal) => sameMove(legal, move))) return null;
    position = puzzle.apply(position, move);
  }
  return position;
}
