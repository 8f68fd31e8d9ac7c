// The billiard table: two measures' amounts on axes at 60°, where every pour runs straight to an edge.
import { range, sum } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';
import { directionsOf } from './cycle';
import { tableStep } from './tableStep';

export interface Table {
  /** The measure along the foot, which is the larger, and the one up the side. */
  readonly across: number;
  readonly up: number;
  /** The amount between neighbouring points. */
  readonly step: number;
  /** One for each point. Where the store cannot make up the rest, a corner is missing. */
  readonly positions: readonly Position[];
  readonly isCut: boolean;
}

/** Null unless the puzzle is a store and two measures, of a size that can be drawn. */
export function tableOf(puzzle: PourPuzzle): Table | null {
  const { setup } = puzzle;
  const step = tableStep(puzzle);
  if (!step) return null;
  const [store, across, up] = directionsOf(puzzle)[0].spots;
  const [width, height] = [across, up].map((vessel) => setup.vessels[vessel].capacity);

  const all = range(width / step + 1).flatMap((x) =>
    range(height / step + 1).map((y) => {
      const position = setup.start.with(across, x * step).with(up, y * step);
      return typeof store === 'number' ? position.with(store, sum(setup.start) - (x + y) * step) : position;
    }),
  );
  const positions = all.filter((position) =>
    position.every((amount, vessel) => amount >= 0 && amount <= setup.vessels[vessel].capacity),
  );
  return { across, up, step, positions, isCut: positions.length < all.length };
}

/** In steps from the corner where both measures are empty; `y` runs upward. */
export function pointOf({ across, up, step }: Table, position: Position): { x: number; y: number } {
  const [along, above] = [position[across] / step, position[up] / step];
  return { x: along + above / 2, y: (above * Math.sqrt(3)) / 2 };
}

/** The table's lines: each joins the two ends of a row of points in which one amount stays the same. */
export function linesOf({ across, up, positions }: Table): { ends: [Position, Position]; isEdge: boolean }[] {
  const unchanging = [(at: Position) => at[across], (at: Position) => at[up], (at: Position) => at[across] + at[up]];
  return unchanging.flatMap((amountAt) => {
    const amounts = [...new Set(positions.map(amountAt))].sort((one, other) => one - other);
    return amounts.map((amount, index) => {
      const row = positions.filter((position) => amountAt(position) === amount);
      return { ends: [row[0], row[row.length - 1]], isEdge: index === 0 || index === amounts.length - 1 };
    });
  });
}
