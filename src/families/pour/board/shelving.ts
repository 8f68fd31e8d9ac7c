import { clamp, range, sum } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import { LEAST_TARGET } from '../../../ui/board/view';
import { greatest, type Size } from '../../../ui/geometry';
import type { PourPuzzle } from '../rules/puzzle';
import type { PourSetup } from '../rules/setup';
import { TAG_EXTRA, type Writing, writingsOf } from './lengths';
import { type Shape, shapesOf } from './shape';

const SMALLEST_SIDE = 22;
const LARGEST_SIDE = 250;
/** How many times as deep as wide the vessels may grow, to fill a tall wall. */
const TALLNESSES = range(12).map((step) => 1.1 ** step);
/** The vessels grow taller only if that makes them larger by this many pixels. */
const LEAST_GAIN = 0.1;
/** Where amounts are no larger than `terse`, a goal tag may make do with a sign for its word. */
const FONT = { least: 14, terse: 17, comfortable: 19 };
const FIXTURE_LABEL = 38;
const LEAST_FRONT = 45;
/** What a front gains when the capacities have a line of their own. */
const CAPACITY_LINE = 12;
/** Above a shelf's tallest piece, for a vessel to pour in: at least this much, and this share of that piece's height. */
const HEADROOM = { least: 12, share: 0.26 };
/** Between neighbours, it grows with the frame. Among several shelves an arrow needs a lane between the labels. */
const GAP = { least: 5, lane: 10, most: 20 };
/** Both ends of a shelf together. */
export const MARGINS = 12;
/** So many vessels share one shelf if they possibly can. */
const ONE_SHELF = 5;
/** How much larger the vessels must come out for another shelf to be worth it, and for parting two equal ones. */
const SHELF_COST = 0.78;
const PARTING_COST = 0.7;

type Row = readonly Spot[];

/** Which spots share a shelf, and how large everything can then be. */
export interface Shelving {
  readonly rows: readonly Row[];
  readonly shapes: readonly Shape[];
  /** The height of a shelf's front, and the size of the amounts written on it. */
  readonly front: number;
  readonly font: number;
  /** Each capacity is written under its amount, for want of room beside it. */
  readonly isStacked: boolean;
  /** Between neighbours. */
  readonly gap: number;
  /** What the area has left over; below 0 if even the smallest vessels do not fit. */
  readonly spareHeight: number;
  labelOf(spot: Spot): number;
  slotOf(spot: Spot): number;
}

export function sizeOf(spot: Spot, shapes: readonly Shape[]): Size {
  if (typeof spot === 'number') return shapes[spot];
  const pourers = shapes.filter((shape) => shape.kind !== 'drinker');
  const widest = Math.max(40, ...pourers.map((shape) => shape.width));
  if (spot === 'drain') return { width: clamp(widest * 0.6, 40, 110), height: clamp(widest * 0.18, 20, 30) };
  const tallest = Math.max(SMALLEST_SIDE, ...pourers.map((shape) => shape.height));
  return { width: widest * 0.9, height: tallest * 1.1 + Math.min(28, tallest * 0.7) };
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

/** The room that spots take along a shelf. */
class Spacing {
  readonly #writings: readonly Writing[];
  readonly #width: number;
  readonly gap: number;
  readonly isStacked: boolean;

  constructor(setup: PourSetup, width: number, gap: number, isStacked: boolean) {
    this.#writings = writingsOf(setup);
    this.#width = width;
    this.gap = gap;
    this.isStacked = isStacked;
  }

  labelOf(spot: Spot, font: number): number {
    if (typeof spot !== 'number') return FIXTURE_LABEL;
    const { amountWidth, capacityWidth, goalWidth } = this.#writings[spot];
    const figures = [amountWidth(font), capacityWidth(font)];
    const tag = goalWidth + TAG_EXTRA[font > FONT.terse ? 'word' : 'sign'];
    return Math.max(tag, this.isStacked ? Math.max(...figures) : sum(figures));
  }

  slotOf(spot: Spot, font: number, shapes: readonly Shape[]): number {
    return Math.max(LEAST_TARGET, Math.max(this.labelOf(spot, font), sizeOf(spot, shapes).width) + this.gap);
  }

  holds(row: Row, font: number, shapes: readonly Shape[]): boolean {
    return sum(row.map((spot) => this.slotOf(spot, font, shapes))) <= this.#width - MARGINS;
  }
}

/** The amounts are made readable first, then the vessels large, and then the amounts take what is left. */
function shelvingOf(
  setup: PourSetup,
  area: Size,
  rows: readonly Row[],
  spacing: Spacing,
): Shelving & { merit: number } {
  const { gap, isStacked } = spacing;
  const band = clamp((area.height / rows.length) * (rows.length > 1 ? 0.3 : 0.2), LEAST_FRONT, 84);
  const front = band + (isStacked ? CAPACITY_LINE : 0);
  const hold = (font: number, shapes: readonly Shape[]): boolean =>
    rows.every((row) => spacing.holds(row, font, shapes));
  const fontFor = (most: number, shapes: readonly Shape[]): number =>
    greatest(FONT.least, Math.min(most, band * 0.42), (font) => hold(font, shapes));
  const spareWith = (shapes: readonly Shape[], share: number): number =>
    area.height -
    sum(
      rows
        .map((row) => tallestOf(row, shapes))
        .map((tallest) => tallest + front + Math.max(HEADROOM.least, tallest * share)),
    );

  const readable = fontFor(FONT.comfortable, shapesOf(setup, SMALLEST_SIDE, SMALLEST_SIDE));
  let [side, tallness] = [SMALLEST_SIDE, 1];
  for (const taller of TALLNESSES) {
    const fits = (tried: number): boolean => {
      const shapes = shapesOf(setup, tried, SMALLEST_SIDE, taller);
      return hold(readable, shapes) && spareWith(shapes, HEADROOM.share) >= 0;
    };
    // One try shows that a tallness gains nothing, and spares the first board a whole search.
    const larger = side + LEAST_GAIN;
    if (larger < LARGEST_SIDE && fits(larger)) [side, tallness] = [greatest(larger, LARGEST_SIDE, fits), taller];
  }
  const shapes = shapesOf(setup, side, SMALLEST_SIDE, tallness);
  const font = fontFor(Infinity, shapes);
  const spareHeight = spareWith(shapes, 0);

  const kindOf = (spot?: Spot): string => JSON.stringify(typeof spot === 'number' ? setup.vessels[spot] : spot);
  const partings = rows.slice(1).filter((row, above) => kindOf(row[0]) === kindOf(rows[above].at(-1))).length;
  const crowding = Math.max(...rows.map((row) => row.length));
  const worth = (readable / FONT.comfortable) * SHELF_COST ** rows.length * PARTING_COST ** partings;
  return {
    ...{ rows, shapes, front, font, isStacked, gap, spareHeight },
    labelOf: (spot) => spacing.labelOf(spot, font),
    slotOf: (spot) => spacing.slotOf(spot, font, shapes),
    merit: side * worth - crowding * 0.1 + Math.min(0, spareHeight),
  };
}

export function shelve({ setup, spots }: PourPuzzle, area: Size): Shelving {
  const smallest = shapesOf(setup, SMALLEST_SIDE, SMALLEST_SIDE);
  const gap = clamp(area.width / 40 - 4.5, GAP.least, GAP.most);
  if (setup.vessels.length <= ONE_SHELF) {
    const spacing = [false, true]
      .map((isStacked) => new Spacing(setup, area.width, gap, isStacked))
      .find((tried) => tried.holds(spots, FONT.least, smallest));
    if (spacing) return shelvingOf(setup, area, [spots], spacing);
  }
  const spacing = new Spacing(setup, area.width, Math.max(gap, GAP.lane), false);
  for (let shelves = area.height > 380 ? 3 : 2; ; shelves++) {
    const tried = splits(spots, shelves, (row) => spacing.holds(row, FONT.least, smallest)).map((rows) =>
      shelvingOf(setup, area, rows, spacing),
    );
    if (tried.length > 0) return tried.reduce((best, other) => (other.merit > best.merit ? other : best));
  }
}
