import { clamp, range, sum } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import type { Layout, Place } from '../../../ui/board/view';
import { greatest, type Point, type Size } from '../../../ui/geometry';
import type { PourPuzzle } from '../rules';
import { labelWidths } from './lengths';
import { type Shape, shapesOf } from './shape';

/** A spot's place on a shelf. `foot` is the middle of what stands there. */
export interface Stand extends Place, Size {
  readonly foot: Point;
}

export interface PourLayout extends Layout {
  readonly shapes: readonly Shape[];
  /** The height of each shelf's top, and of the front on which the amounts are written. */
  readonly shelves: readonly number[];
  readonly front: number;
  readonly curtain: number;
  placeOf(spot: Spot): Stand;
}

const SMALLEST_SIDE = 26;
const NARROWEST_SLOT = 62;
const LEAST_FONT = 18;
const GAP = 12;
/** How much larger the vessels must come out for another shelf to be worth it. */
const SHELF_COST = 0.72;

type Rows = readonly (readonly Spot[])[];

/** Every way to put the spots, in order, on one, two or three shelves. */
function shelvings(spots: readonly Spot[], shelves = 3): Rows[] {
  if (shelves === 1) return [[spots]];
  const splits = range(spots.length - 1).flatMap((last) =>
    shelvings(spots.slice(last + 1), shelves - 1).map((rest) => [spots.slice(0, last + 1), ...rest]),
  );
  return [[spots], ...splits];
}

function sizeOf(spot: Spot, shapes: readonly Shape[]): Size {
  if (typeof spot === 'number') return shapes[spot];
  const pourers = shapes.filter((shape) => shape.kind !== 'drinker');
  const widest = Math.max(40, ...pourers.map((shape) => shape.width));
  if (spot === 'drain') return { width: clamp(widest * 0.6, 48, 110), height: clamp(widest * 0.18, 16, 30) };
  return { width: widest * 0.9, height: Math.max(30, ...pourers.map((shape) => shape.height)) * 1.18 + 26 };
}

export function layOutShop(puzzle: PourPuzzle, size: Size): PourLayout {
  const { width, height } = size;
  const curtain = clamp(height * 0.14, 34, 72);
  const labels = labelWidths(puzzle.setup);
  const narrowest = (spot: Spot): number =>
    Math.max(NARROWEST_SLOT, typeof spot === 'number' ? labels[spot] * LEAST_FONT : 0);
  const slotOf = (spot: Spot, shapes: readonly Shape[]): number =>
    Math.max(narrowest(spot), sizeOf(spot, shapes).width + GAP);
  const tallestOf = (row: readonly Spot[], shapes: readonly Shape[]): number =>
    Math.max(...row.map((spot) => sizeOf(spot, shapes).height));
  const frontOf = (rows: Rows): number => clamp((height / rows.length) * 0.23, 50, 88);
  const spareHeight = (rows: Rows, shapes: readonly Shape[]): number =>
    height - curtain - sum(rows.map((row) => tallestOf(row, shapes) + frontOf(rows)));

  const fits = (rows: Rows, side: number): boolean => {
    const shapes = shapesOf(puzzle.setup, side, SMALLEST_SIDE);
    const fitsAcross = rows.every((row) => sum(row.map((spot) => slotOf(spot, shapes))) <= width - GAP);
    return fitsAcross && spareHeight(rows, shapes) >= side * 0.2 + 10 * rows.length;
  };
  const [{ rows, side }] = shelvings(puzzle.spots)
    .map((tried) => {
      const largest = greatest(SMALLEST_SIDE, Math.max(SMALLEST_SIDE, Math.min(height * 0.4, 240)), (value) =>
        fits(tried, value),
      );
      const crowding = Math.max(...tried.map((row) => row.length));
      const overflow = Math.max(0, ...tried.map((row) => sum(row.map(narrowest)) - width));
      return { rows: tried, side: largest, merit: largest * SHELF_COST ** tried.length - crowding * 0.1 - overflow };
    })
    .sort((one, other) => other.merit - one.merit);

  const shapes = shapesOf(puzzle.setup, side, SMALLEST_SIDE);
  const front = frontOf(rows);
  const headroom = spareHeight(rows, shapes) / rows.length;
  const stands = new Map<Spot, Stand>();
  const shelves: number[] = [];
  let top = curtain;
  for (const row of rows) {
    const shelf = top + headroom + tallestOf(row, shapes);
    const spare = width - sum(row.map((spot) => slotOf(spot, shapes)));
    const padding = spare < 0 ? spare / row.length : Math.min(spare / (row.length + 0.6), 70);
    let left = (spare - padding * row.length) / 2;
    for (const spot of row) {
      const slot = slotOf(spot, shapes) + padding;
      const own = sizeOf(spot, shapes);
      const foot = { x: left + slot / 2, y: shelf };
      const boxTop = Math.max(top, shelf - own.height - 28);
      stands.set(spot, {
        width: own.width,
        height: own.height,
        foot,
        box: { left, top: boxTop, width: slot, height: shelf + front - boxTop },
        exit: { x: foot.x, y: shelf - own.height * 0.86 },
        entry: { x: foot.x, y: shelf - own.height - 8 },
      });
      left += slot;
    }
    shelves.push(shelf);
    top = shelf + front;
  }
  return { size, shapes, shelves, front, curtain, placeOf: (spot) => stands.get(spot) as Stand };
}
