// Make no jam: in a row where frogs only go forward, rule out the moves that spoil it, and make one that is left.
import { FORESIGHT, type Rule } from '../../../core/method';
import type { Move, Position } from '../../../core/puzzle';
import { LeapPuzzle } from '../rules/puzzle';
import { BLACK, isNumbered, WHITE } from '../rules/setup';
import { homesOf } from './homes';

/** How a move spoils the game: it takes a frog past its own pad, it jams, or every way on from it does. */
export type Harm = 'overshoots' | 'jams' | 'jamsSoon';

/** The same row with its frogs kept to going forward, which is all that this method asks of them. */
export function forwardOnly({ setup }: LeapPuzzle): LeapPuzzle {
  return new LeapPuzzle({ ...setup, back: false, ring: false });
}

export function overshoots({ setup }: LeapPuzzle, position: Position): boolean {
  return homesOf(position, setup.goal).some(
    (home, pad) => (position[pad] === WHITE && home < pad) || (position[pad] === BLACK && home > pad),
  );
}

/** Looks `foresight` moves ahead, counting this one. */
export function harmOf(row: LeapPuzzle, position: Position, move: Move, foresight: number = FORESIGHT): Harm | null {
  const after = row.apply(position, move);
  if (row.isGoal(after)) return null;
  if (overshoots(row, after)) return 'overshoots';
  if (row.jammed(after).length > 0) return 'jams';
  return foresight > 1 && row.moves(after).every((next) => harmOf(row, after, next, foresight - 1)) ? 'jamsSoon' : null;
}

function jumpsOtherColour(row: LeapPuzzle, position: Position, move: Move): boolean {
  return row.hopBetween(move)?.over.some((pad) => position[pad] !== position[Number(move.from)]) ?? false;
}

export function safeMoves(row: LeapPuzzle, position: Position): Move[] {
  const safe = row.moves(position).filter((move) => !harmOf(row, position, move));
  const jumps = safe.filter((move) => jumpsOtherColour(row, position, move));
  return jumps.length > 0 ? jumps : safe;
}

/** Of several safe moves, one rule favours a white frog's and the other a black frog's. */
export function noJamRules(puzzle: LeapPuzzle): Rule[] {
  const { start, width } = puzzle.setup;
  if (width < start.length || start.some(isNumbered)) return [];
  const row = forwardOnly(puzzle);
  return [WHITE, BLACK].map((favourite) => ({
    method: 'no-jam',
    spots: row.spots,
    next(position) {
      const safe = safeMoves(row, position);
      const move = safe.find(({ from }) => position[Number(from)] === favourite) ?? safe.at(0);
      if (!move) return null;
      const otherwise = safe.length < row.moves(position).length ? 'avoid' : 'free';
      return { move, line: jumpsOtherColour(row, position, move) ? 'cross' : otherwise, spots: [] };
    },
  }));
}
