import { type Move, type Position, type Puzzle, samePosition } from '../core/puzzle';
import type { Fault } from '../core/result';
import type { Piece, Reading } from '../core/route/reading';
import { isPauseDue, type Search } from '../solver/search';

/** A piece that the route passes through. */
export interface Stop {
  readonly piece: Piece;
  readonly position: Position;
  /** How it follows from the stop before: by a move, by being the same position, or only after a search. */
  readonly link: Move | 'same' | 'gap';
}

export interface Mistake {
  readonly line: number;
  readonly fault: Fault;
}

/** How a reading fares against the rules, with no search made. */
export interface Walk {
  readonly reading: Reading;
  readonly isUpward: boolean;
  /** Up to the goal or the first mistake. */
  readonly stops: Stop[];
  mistake: Mistake | null;
  /** Positions are counted on past a mistake, so that one slip does not hand the text to a wrong reading. */
  legalSteps: number;
  faults: number;
  gaps: number;
  statesStart: boolean;
  ending: 'short' | 'atGoal' | 'pastGoal';
}

/** A reading is given up once it is this much more wrong than right. */
const PATIENCE = 20;
/** So many remarks in a row can be skipped. */
const LOOKAHEAD = 8;

function linkBetween(puzzle: Puzzle, from: Position, to: Position): Stop['link'] {
  if (samePosition(from, to)) return 'same';
  return puzzle.moves(from).find((move) => samePosition(puzzle.apply(from, move), to)) ?? 'gap';
}

/** Follows a reading from the start, first line first or last line first. */
export function* walk(puzzle: Puzzle, reading: Reading, isUpward: boolean): Search<Walk> {
  const found: Walk = {
    reading,
    isUpward,
    stops: [],
    mistake: null,
    legalSteps: 0,
    faults: 0,
    gaps: 0,
    statesStart: false,
    ending: 'short',
  };
  const { length } = reading.pieces;
  let at = puzzle.start;
  let lastStep: Piece | null = null;

  function peek(turn: number): Stop | (Mistake & { piece: Piece; link: 'fault' }) {
    const index = isUpward ? length - 1 - turn : turn;
    const piece = reading.pieces[index];
    const position = reading.arrive(index, at);
    if (!position.ok) return { piece, line: piece.line, fault: position.fault, link: 'fault' };
    return { piece, position: position.value, link: linkBetween(puzzle, at, position.value) };
  }

  /** How the route goes on if this piece is left out, along with any remarks after it. */
  function without(turn: number): 'restates' | 'continues' | 'breaks' | 'ends' {
    for (let later = turn + 1; later < Math.min(length, turn + LOOKAHEAD); later++) {
      const { piece, link } = peek(later);
      if (link !== 'gap' && link !== 'fault') return link === 'same' && later < length - 1 ? 'restates' : 'continues';
      if (piece.look === 'step' && (lastStep || link === 'gap')) return 'breaks';
    }
    return turn + LOOKAHEAD < length ? 'breaks' : 'ends';
  }

  function isRemark(turn: number, next: ReturnType<typeof peek>): boolean {
    const { piece, link } = next;
    if (reading.kind === 'moves' || link === 'same') return false;
    if (!lastStep && piece.look === 'heading' && turn < length - 1) return true;
    if ((link !== 'gap' && link !== 'fault') || (isUpward && piece.look === 'step')) return false;
    const rest = without(turn);
    if (!lastStep) {
      const statesGoal = turn === 0 && link === 'gap' && puzzle.isGoal(next.position);
      return rest === 'restates' || (rest === 'continues' && (piece.look !== 'step' || statesGoal));
    }
    // Where the steps themselves stand among words, so may a wrong one.
    if (piece.look === 'step' || piece.look === lastStep.look) return false;
    return rest === 'ends' ? link === 'fault' || isUpward : rest !== 'breaks';
  }

  const isHopeless = (): boolean => found.faults + (reading.doubt > 0 ? found.gaps : 0) > found.legalSteps + PATIENCE;
  for (let turn = 0; turn < length && !isHopeless(); turn++) {
    if (isPauseDue(turn)) yield 0;
    const next = peek(turn);
    if (puzzle.isGoal(at) && next.link !== 'same') {
      if (next.piece.look !== 'step') continue;
      found.ending = 'pastGoal';
      break;
    }
    if (isRemark(turn, next)) continue;
    if (next.link === 'fault') {
      found.faults++;
      found.mistake ??= { line: next.line, fault: next.fault };
      if (reading.kind === 'moves') break;
      continue;
    }
    if (!found.mistake) found.stops.push(next);
    if (next.link === 'same') {
      found.statesStart ||= !lastStep;
      continue;
    }
    found[next.link === 'gap' ? 'gaps' : 'legalSteps']++;
    [at, lastStep] = [next.position, next.piece];
    if (puzzle.isGoal(at)) found.ending = 'atGoal';
  }
  return found;
}
