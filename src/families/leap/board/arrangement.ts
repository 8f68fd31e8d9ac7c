import { clamp, range } from '../../../core/numbers';
import { LEAST_TARGET } from '../../../ui/board/view';
import { between, boundsOf, greatest, type Point, type Rect, type Size } from '../../../ui/geometry';

/** Cells of one size, placed around the origin. They do not overlap, except at the corners on a slant. */
export interface Arrangement {
  readonly kind: 'line' | 'slant' | 'winding' | 'grid' | 'ring';
  readonly cell: Size;
  readonly centres: readonly Point[];
  /** For each cell, 1 where "forward" for a white frog is to the right, and -1 where it is to the left. */
  readonly flows: readonly number[];
}

const LARGEST_CELL = 154;
/** A row of at most this many pads is always straight, so that its pattern shows. */
const LONGEST_SLANT = 9;
/** A level row with cells this wide is left as it is. */
const ROOMY_CELL = 80;
/** On the slant a cell's corners are empty, so it can be this much wider than the step to the next. */
const SLANT_CELL = 1.26;
/** In a very small frame the round buttons of a slant overlap a little, rather than bend the row. */
const LEAST_STEP = 40;
/** Any narrower, and the pads could not get round a ring's ends however tall it grew. */
const NARROWEST_RING = 3 * LEAST_TARGET;

export function sideOf({ cell }: Arrangement): number {
  return Math.min(cell.width, cell.height);
}

export function extentOf({ centres, cell }: Arrangement): Rect {
  const { left, top, width, height } = boundsOf(centres);
  return {
    left: left - cell.width / 2,
    top: top - cell.height / 2,
    width: width + cell.width,
    height: height + cell.height,
  };
}

export function inLines(kind: Arrangement['kind'], cells: number, columns: number, cell: Size): Arrangement {
  const lineOf = (index: number): number => Math.floor(index / columns);
  const flows = range(cells).map((index) => (kind === 'winding' && lineOf(index) % 2 === 1 ? -1 : 1));
  const centres = flows.map((flow, index) => ({
    x: flow * ((index % columns) - (columns - 1) / 2) * cell.width,
    y: (lineOf(index) - lineOf(cells - 1) / 2) * cell.height,
  }));
  return { kind, cell, centres, flows };
}

/** The largest cell that the area allows, but never one too small to hit. `tallness` is its most height for its width. */
function cellIn(area: Size, columns: number, lines: number, tallness: number): Size {
  const height = Math.max(LEAST_TARGET, area.height / lines);
  const width = Math.max(LEAST_TARGET, Math.min(LARGEST_CELL, area.width / columns, height * 1.45));
  return { width, height: Math.min(height, width * tallness + 16) };
}

export function asGrid(cells: number, columns: number, area: Size): Arrangement {
  return inLines('grid', cells, columns, cellIn(area, columns, cells / columns, 0.85));
}

/** A level row. Null if the pads would be too small. */
export function asLine(cells: number, area: Size): Arrangement | null {
  return area.width / cells < LEAST_TARGET ? null : inLines('line', cells, cells, cellIn(area, cells, 1, 1));
}

/** A row from the upper left to the lower right. Null if it is too long, or if it gains little over the `level` one. */
export function asSlant(cells: number, area: Size, level: Arrangement | null): Arrangement | null {
  if (cells < 2 || cells > LONGEST_SLANT) return null;
  const stepAt = (side: number): Point => {
    const x = (area.width - side) / (cells - 1);
    return { x, y: clamp((area.height - side) / (cells - 1), 0, x * 1.25) };
  };
  const lengthAt = (side: number): number => Math.hypot(stepAt(side).x, stepAt(side).y);
  const side = greatest(LEAST_TARGET, LARGEST_CELL, (tried) => lengthAt(tried) * SLANT_CELL >= tried);
  const isLevelEnough =
    level && (level.cell.width >= ROOMY_CELL || area.width > 2 * area.height || side < level.cell.width * 1.25);
  if (isLevelEnough || lengthAt(side) < LEAST_STEP) return null;
  const step = stepAt(side);
  const centres = range(cells).map((cell) => ({
    x: (cell - (cells - 1) / 2) * step.x,
    y: (cell - (cells - 1) / 2) * step.y,
  }));
  return { kind: 'slant', cell: { width: side, height: side }, centres, flows: centres.map(() => 1) };
}

/** A row that turns back at the end of each line. */
export function asWinding(cells: number, columns: number, area: Size): Arrangement {
  return inLines('winding', cells, columns, cellIn(area, columns, Math.ceil(cells / columns), 1.1));
}

/** A closed curve, clockwise from its lowest point: an ellipse at a `fullness` of 1, and squarer below that. */
function oval(across: number, down: number, fullness: number): Point[] {
  const swell = (share: number): number => Math.sign(share) * Math.abs(share) ** fullness;
  return range(121).map((step) => {
    const angle = (step / 60) * Math.PI;
    return { x: -across * swell(Math.sin(angle)), y: down * swell(Math.cos(angle)) };
  });
}

/** Square cells are clear of each other if they are a side apart either across or down. */
function apart(one: Point, other: Point): number {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
}

function spacedAlong(curve: readonly Point[], cells: number): Point[] {
  const reached = [0];
  for (let step = 1; step < curve.length; step++) reached.push(reached[step - 1] + apart(curve[step - 1], curve[step]));
  return range(cells).map((cell) => {
    const wanted = ((cell + 0.5) / cells) * reached[curve.length - 1];
    const step = reached.findIndex((length) => length > wanted);
    return between(curve[step - 1], curve[step], (wanted - reached[step - 1]) / (reached[step] - reached[step - 1]));
  });
}

/** Clockwise, with the first and last pads at the bottom. A crowded ring grows squarer, and then taller than its area. */
export function asRing(cells: number, area: Size, fullness = 1): Arrangement {
  const centresAt = (side: number): Point[] => {
    const down = Math.max(side, area.height - side) / 2;
    const across = Math.max(NARROWEST_RING, area.width - side) / 2;
    return spacedAlong(oval(Math.min(across, down * (1.2 + cells / 12)), down, fullness), cells);
  };
  const fits = (side: number): boolean =>
    centresAt(side).every((centre, cell, all) => all.slice(0, cell).every((other) => apart(centre, other) >= side));
  if (!fits(LEAST_TARGET)) {
    if (fullness > 0.5) return asRing(cells, area, fullness - 0.25);
    return asRing(cells, { ...area, height: area.height + LEAST_TARGET / 2 }, fullness);
  }
  const side = greatest(LEAST_TARGET, Math.max(LEAST_TARGET, Math.min(area.width, area.height) / 3.4), fits);
  const centres = centresAt(side);
  return {
    kind: 'ring',
    cell: { width: side, height: side },
    centres,
    flows: centres.map(({ x, y }) => (y < -1 || (y < 1 && x < 0) ? 1 : -1)),
  };
}
