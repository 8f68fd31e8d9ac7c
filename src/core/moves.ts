import { legalMoves, type Move, type Position, type Puzzle, type Spot } from './puzzle';

export function formatSpot(spot: Spot): string {
  return typeof spot === 'number' ? String(spot + 1) : spot;
}

export function formatMove(move: Move): string {
  return `${formatSpot(move.from)}.${formatSpot(move.to)}`;
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map(formatMove).join('-');
}

export interface ParsedMoves {
  readonly moves: Move[];
  /** The first item that is no legal move, or null if all were. */
  readonly rejected: string | null;
}

/** Plays a list such as `1.2-tap.1` from the start, as far as it is legal. */
export function parseMoves(puzzle: Puzzle, text: string): ParsedMoves {
  const moves: Move[] = [];
  let position = puzzle.start;
  for (const item of text === '' ? [] : text.split('-')) {
    const move = legalMoves(puzzle, position).find((legal) => formatMove(legal) === item);
    if (!move) return { moves, rejected: item };
    moves.push(move);
    position = puzzle.apply(position, move);
  }
  return { moves, rejected: null };
}

/** A position, and the one after each of these moves from it. */
export function positionsFrom(puzzle: Puzzle, from: Position, moves: readonly Move[]): Position[] {
  const positions = [from];
  for (const [step, move] of moves.entries()) positions.push(puzzle.apply(positions[step], move));
  return positions;
}

const CHECKPOINT_GAP = 512;
const checkpointsOf = new WeakMap<readonly Move[], { readonly id: string; readonly positions: Position[] }>();

/** The position after `step` moves. Checkpoints keep this quick far into a very long solution. */
export function positionAfter(puzzle: Puzzle, moves: readonly Move[], step: number): Position {
  const known = checkpointsOf.get(moves);
  const checkpoints = known?.id === puzzle.id ? known.positions : [];
  const nearest = Math.min(Math.floor(step / CHECKPOINT_GAP), checkpoints.length);
  let position = nearest === 0 ? puzzle.start : checkpoints[nearest - 1];
  for (let made = nearest * CHECKPOINT_GAP + 1; made <= step; made++) {
    position = puzzle.apply(position, moves[made - 1]);
    if (made === (checkpoints.length + 1) * CHECKPOINT_GAP) checkpoints.push(position);
  }
  if (checkpoints.length > 0) checkpointsOf.set(moves, { id: puzzle.id, positions: checkpoints });
  return position;
}

/** The positions after `first` moves, after one more, and so on up to `last`. */
export function positionsAlong(
  puzzle: Puzzle,
  moves: readonly Move[],
  first = 0,
  last: number = moves.length,
): Position[] {
  return positionsFrom(puzzle, positionAfter(puzzle, moves, first), moves.slice(first, last));
}
