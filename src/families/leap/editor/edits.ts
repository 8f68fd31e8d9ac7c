import { range } from '../../../core/numbers';
import { samePosition } from '../../../core/puzzle';
import { drawnFields, type LeapFields } from '../input/typed';
import { goalMismatch } from '../rules/notation';
import { EMPTY, NO_PAD, type Pond } from '../rules/setup';

export interface Ponds {
  readonly start: Pond;
  readonly goal: Pond;
}

/** The frogs in the opposite order, on the same pads. */
function reversed({ width, cells }: Pond): Pond {
  const pieces = cells.filter((piece) => piece !== NO_PAD);
  return { width, cells: cells.map((piece) => (piece === NO_PAD ? piece : (pieces.pop() ?? EMPTY))) };
}

/** Where the goal is missing or does not go with the start, the frogs swap sides. */
export function pondsOf(start: Pond, goal: Pond | null): Ponds {
  return { start, goal: goal && !goalMismatch(start, goal) ? goal : reversed(start) };
}

/** The goal is left blank wherever a blank says it. */
export function fieldsWith<Fields extends LeapFields>(before: Fields, { start, goal }: Ponds): Fields {
  return { ...before, ...drawnFields(before, start, samePosition(goal.cells, start.cells.toReversed()) ? null : goal) };
}

/** A goal of swapping sides follows a new start. Any other becomes `goal`, if that still goes with the start. */
function withStart(before: Ponds, start: Pond, goal: Pond): Ponds {
  return pondsOf(start, samePosition(before.goal.cells, reversed(before.start).cells) ? null : goal);
}

/** Puts a piece on a cell of the start. In the goal, one piece of the old kind turns into it too. */
export function withPiece(ponds: Ponds, cell: number, piece: number): Ponds {
  const { width, cells } = ponds.goal;
  const old = ponds.start.cells[cell];
  const twin = cells[cell] === old ? cell : cells.indexOf(old);
  const goal = piece === NO_PAD ? cells.with(twin, cells[cell]).with(cell, piece) : cells.with(twin, piece);
  return withStart(ponds, { width, cells: ponds.start.cells.with(cell, piece) }, { width, cells: goal });
}

export function withGoalSwapped({ start, goal: { width, cells } }: Ponds, one: number, other: number): Ponds {
  return { start, goal: { width, cells: cells.with(one, cells[other]).with(other, cells[one]) } };
}

/** Cuts the pond, or adds empty pads to it, at the right and at the foot. */
export function resized(ponds: Ponds, width: number, rows: number): Ponds {
  const resize = (pond: Pond): Pond => ({
    width,
    cells: range(width * rows).map((cell) => {
      const [column, row] = [cell % width, Math.floor(cell / width)];
      return column < pond.width ? (pond.cells[row * pond.width + column] ?? EMPTY) : EMPTY;
    }),
  });
  return withStart(ponds, resize(ponds.start), resize(ponds.goal));
}
