import type { Move, Position } from '../../../core/puzzle';
import type { LeapPuzzle } from '../rules/puzzle';

/** Jump if you can, else slide the colour that moved last, else any. It never takes its last move straight back. */
export function leapHabit(puzzle: LeapPuzzle, position: Position, last?: Move): Move[] {
  const moves = puzzle.moves(position).filter(({ from, to }) => from !== last?.to || to !== last.from);
  const jumps = moves.filter((move) => puzzle.hopBetween(move)?.over.length);
  const sameColour = moves.filter(({ from }) => last && position[Number(from)] === position[Number(last.to)]);
  return [jumps, sameColour].find((some) => some.length > 0) ?? moves;
}
