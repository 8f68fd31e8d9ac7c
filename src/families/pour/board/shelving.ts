import { clamp, range, sum } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import { LEAST_TARGET } from '../../../ui/board/view';
import { greatest, type Size } from '../../../ui/geometry';
import type { PourPuzzle } from '../rules/puzzle';
import { TAG_EXTRA, writingsOf } from './lengths';
import { type Shape, shapesOf } from './shape';

const SMALLEST_SIDE = 22;
/** Where amounts are no larger than `terse`, a goal tag may make do with a sign for its word. */
const FONT = { least: 14, terse: 17, comfortable: 20 };
const FIXTURE_LABEL = 44;
const LEAST_FRONT = 45;
const LEAST_HEADROOM = 12;
/** Between neighbours: wide enough for an arrow to pass. */
export const GAP = 10;
/** How much larger the vessels must come out for another shelf to be worth it. */
const SHELF_COST = 0.78;

type Row = readonly Spot[];

/** Which spots share a shelf, and how large everything can then be. */
export interface Shelving {
  readonly rows: readonly Row[];
  readonly shapes: readonly Shape[];
  /** The height of a shelf's front, and the size of the amounts written on it. */
  readonly front: number;
  readonly font: number;
  /** What the area has left over; below 0 if even the smallest vessels do not fit. */
  readonly spareHeight: number;
  labelOf(spot: Spot): number;
  slotOf(spot: Spot): number;
}

export function sizeOf(spot: Spot, shapes: readonly Shape[]): Size {
  if (typeof spot === 'number') return shapes[spot];
  const pourers = shapes.filter((shape) => shape.kind !== 'drinker');
  const widest = Math.max(40, ...pourers.map((shape) => shape.width));
  if (spot === 'drain') return { width: clamp(widest * 0.6, 44, 110), height: clamp(widest * 0.18, 20, 30) };
  const tallest = Math.max(SMALLEST_SIDE, ...pourers.map((shape) => shape.height));
  return { width: widest * 0.9, height: tallest * 1.18 + Math.min(26, tallest * 0.6) };
}

export function tallestOf(row: Row, shapes: readonly Shape[]): number {
  return Math.max(...row.map((spot) => sizeOf(spot, shapes).height));
}

/** Every way to put the spots, in order, on at most so many shelves that can hold them. */
function splits(spots: Row, shelves: number, holds: (row: Row) => boolean): Row[][] {
  if (spots.length === 0) return [[]];
  if (shelves === 0) return [];
  return range(spots.length).flatMap((last) => {
    const row = spots.slice(0, last + 1);
    return last > 0 && !holds(row)
      ? []
      : splits(spots.slice(last + 1), shelves - 1, holds).map((rest) => [row, ...rest]);
  });
}

export function shelve({ setup, spots }: PourPuzzle, area: Size): Shelving {
  const writings = writingsOf(setup);
  const labelAt = (spot: Spot, font: number): number =>
    typeof spot === 'number'
      ? Math.max(
          writings[spot].amountWidth(font),
          writings[spot].goalWidth + TAG_EXTRA[font > FONT.terse ? 'word' : 'sign'],
        )
      : FIXTURE_LABEL;
  const slotAt = (spot: Spot, font: number, shapes: readonly Shape[]): number =>
    Math.max(LEAST_TARGET, labelAt(spot, font) + GAP, sizeOf(spot, shapes).width + GAP);
  const holds = (row: Row, font: number, shapes: readonly Shape[]): boolean =>
    sum(row.map((spot) => slotAt(spot, font, shapes))) <= area.width - GAP;
  const shapesAt = (side: number): Shape[] => shapesOf(setup, side, SMALLEST_SIDE);
  const smallest = shapesAt(SMALLEST_SIDE);

  function shelvingOf(rows: readonly Row[]): Shelving & { merit: number } {
    const front = clamp((area.height / rows.length) * (rows.length > 1 ? 0.33 : 0.26), LEAST_FRONT, 88);
    const fontFor = (most: number, shapes: readonly Shape[]): number =>
      greatest(FONT.least, Math.min(most, front * 0.4), (font) => rows.every((row) => holds(row, font, shapes)));
    const spareWith = (shapes: readonly Shape[]): number =>
      area.height - sum(rows.map((row) => tallestOf(row, shapes) + front + LEAST_HEADROOM));

    // The amounts are made readable first, then the vessels large, and then the amounts take what is left.
    const readable = fontFor(FONT.comfortable, smallest);
    const side = greatest(SMALLEST_SIDE, clamp(area.height * 0.47, SMALLEST_SIDE, 240), (tried) => {
      const shapes = shapesAt(tried);
      return rows.every((row) => holds(row, readable, shapes)) && spareWith(shapes) >= (tried - SMALLEST_SIDE) * 0.2;
    });
    const shapes = shapesAt(side);
    const font = fontFor(Infinity, shapes);
    const spareHeight = spareWith(shapes);
    const crowding = Math.max(...rows.map((row) => row.length));
    return {
      ...{ rows, shapes, front, font, spareHeight },
      labelOf: (spot) => labelAt(spot, font),
      slotOf: (spot) => slotAt(spot, font, shapes),
      merit:
        side * (readable / FONT.comfortable) * SHELF_COST ** rows.length - crowding * 0.1 + Math.min(0, spareHeight),
    };
  }

  for (let shelves = area.height > 380 ? 3 : 2; ; shelves++) {
    const tried = splits(spots, shelves, (row) => holds(row, FONT.least, smallest)).map(shelvingOf);
    if (tried.length > 0) return tried.reduce((best, other) => (other.merit > best.merit ? other : best));
  }
}
