// The rule for a row with one gap, in which the two colours change sides.
import type { Method, Rule } from '../../../core/method';
import type { Move, Position } from '../../../core/puzzle';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, EMPTY, WHITE } from '../rules/setup';

const [JUMP, SLIDE_ON, ONLY_SLIDE] = [0, 1, 2];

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

/** A larger row to try next; after a very long one, a lopsided one. */
export function practiceAfter({ whites, blacks }: Row): Row {
  return whites + blacks > 14 ? { whites: 6, blacks: 4 } : { whites: whites + 1, blacks: blacks + 1 };
}

export function isJump({ from, to }: Move): boolean {
  return Math.abs(Number(from) - Number(to)) === 2;
}

/** A jump leaves the gap behind it and, two pads on, the jumper with the frog that it passed. */
function lastToJump(position: Position): number | null {
  const gap = position.indexOf(EMPTY);
  if (position[gap - 2] === BLACK && position[gap - 1] === WHITE) return BLACK;
  return position[gap + 2] === WHITE && position[gap + 1] === BLACK ? WHITE : null;
}

function ruleFor(puzzle: LeapPuzzle, opener: number): Rule {
  return {
    spots: [],
    next(position) {
      const moves = puzzle.moves(position);
      const jump = moves.find(isJump);
      if (jump) return { line: JUMP, move: jump };
      if (moves.length === 1) return { line: ONLY_SLIDE, move: moves[0] };
      const colour = lastToJump(position) ?? opener;
      const move = moves.find(({ from }) => position[Number(from)] === colour);
      return move ? { line: SLIDE_ON, move } : null;
    },
  };
}

/** White may begin, or black. */
export function rulesOf(puzzle: LeapPuzzle): Rule[] {
  return rowOf(puzzle) ? [WHITE, BLACK].map((opener) => ruleFor(puzzle, opener)) : [];
}

export function methodOf(puzzle: LeapPuzzle): Method | null {
  return rowOf(puzzle) && 'rule';
}
