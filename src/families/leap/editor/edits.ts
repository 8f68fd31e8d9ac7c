import { range } from '../../../core/numbers';
import { EMPTY, NO_PAD, type Pond } from '../rules/setup';

export function withCell(pond: Pond, cell: number, piece: number): Pond {
  return { ...pond, cells: pond.cells.with(cell, piece) };
}

/** Cuts a pond, or adds empty pads to it, at the right and at the foot. */
export function resized(pond: Pond, width: number, rows: number): Pond {
  const cells = range(width * rows).map((cell) => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    return column < pond.width ? (pond.cells[row * pond.width + column] ?? EMPTY) : EMPTY;
  });
  return { width, cells };
}

/** Gives a pond the same pads as another of its size. */
export function shapedLike(pond: Pond, model: Pond): Pond {
  return {
    ...pond,
    cells: pond.cells.map((piece, cell) => (model.cells[cell] === NO_PAD ? NO_PAD : piece === NO_PAD ? EMPTY : piece)),
  };
}
