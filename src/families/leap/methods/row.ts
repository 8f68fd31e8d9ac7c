// The frogs' rule, for a line with one gap in which the two colours change sides.
import type { Rule, Turn } from '../../../core/method';
import type { Position } from '../../../core/puzzle';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, EMPTY, WHITE } from '../rules/setup';

export interface Row {
  readonly whites: number;
  readonly blacks: number;
}

export function rowId({ whites, blacks }: Row): string {
  const [white, black] = ['A'.repeat(whites), 'B'.repeat(blacks)];
  return `leap_${white}o${black}_${black}o${white}`;
}

/** Null for any other kind of puzzle. */
export function rowOf({ id, start }: LeapPuzzle): Row | null {
  const whites = start.indexOf(EMPTY);
  const row = { whites, blacks: start.length - whites - 1 };
  return row.whites > 0 && row.blacks > 0 && id === rowId(row) ? row : null;
}

/** The rule's move among these pads, which may be a row or a column of a pond. `opener` is the colour that begins. */
export function turnInLine(position: Position, pads: readonly number[], opener: number): Turn | null {
  const gap = pads.findIndex((pad) => position[pad] === EMPTY);
  const at = (offset: number): number => position[pads[gap + offset]];
  const turn = (offset: number, line: string): Turn => ({
    move: { from: pads[gap + offset], to: pads[gap] },
    line,
    spots: pads,
  });
  if (gap < 0) return null;
  if (at(-2) === WHITE && at(-1) === BLACK) return turn(-2, 'jump');
  if (at(2) === BLACK && at(1) === WHITE) return turn(2, 'jump');
  if (at(-1) !== WHITE) return at(1) === BLACK ? turn(1, 'only') : null;
  if (at(1) !== BLACK) return turn(-1, 'only');
  // A jumper stands two pads from the gap, beyond the frog that it has passed.
  if (at(-2) === BLACK) return turn(1, 'same');
  if (at(2) === WHITE) return turn(-1, 'same');
  return turn(opener === WHITE ? -1 : 1, 'open');
}

/** White may begin, or black. */
export function rowRules(puzzle: LeapPuzzle): Rule[] {
  const { spots } = puzzle;
  return (rowOf(puzzle) ? [WHITE, BLACK] : []).map((opener) => ({
    method: 'row',
    spots,
    next: (position) => turnInLine(position, spots, opener),
  }));
}
