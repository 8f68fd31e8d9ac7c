import { positionsAlong } from '../../../core/moves';
import type { Move, Position } from '../../../core/puzzle';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, WHITE } from '../rules/setup';
import type { Row } from './row';

export interface Run {
  readonly colour: number;
  /** The moves made before it, and in it. */
  readonly first: number;
  readonly length: number;
}

/** A game as runs of moves by one colour. */
export function runsOf(puzzle: LeapPuzzle, moves: readonly Move[]): Run[] {
  const positions = positionsAlong(puzzle, moves);
  const colours = moves.map(({ from }, step) => positions[step][Number(from)]);
  const firsts = [...colours.keys()].filter((step) => colours[step] !== colours[step - 1]);
  return firsts.map((first, run) => ({
    colour: colours[first],
    first,
    length: (firsts[run + 1] ?? moves.length) - first,
  }));
}

/** For each white frog from the left, how many black ones it has passed. No frog passes its own colour. */
export function blacksPassed(position: Position): number[] {
  return position.flatMap((cell, pad) =>
    cell === WHITE ? position.slice(0, pad).filter((other) => other === BLACK).length : [],
  );
}

/** Every pair crosses by one jump of two pads; what is left of the way is slides of one. */
export function countsOf({ whites, blacks }: Row): { pads: number; jumps: number; slides: number } {
  const pads = whites * (blacks + 1) + blacks * (whites + 1);
  const jumps = whites * blacks;
  return { pads, jumps, slides: pads - 2 * jumps };
}
