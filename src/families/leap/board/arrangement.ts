import { range } from '../../../core/numbers';
import { LEAST_TARGET } from '../../../ui/board/view';
import { between, boundsOf, greatest, type Point, type Rect, type Size } from '../../../ui/geometry';

/** Cells of one size that do not overlap, placed around the origin. */
export interface Arrangement {
  readonly kind: 'line' | 'winding' | 'grid' | 'ring';
  readonly cell: Size;
  readonly centres: readonly Point[];
  /** For each cell, 1 where "forward" for a white frog is to the right, and -1 where it is to the left. */
  readonly flows: readonly number[];
}

const LARGEST_CELL = 154;
const CRAMPED_CELL = 70;
/** The share of its area's height that a bent row may take. The rest is sky. */
const BEND_HEIGHT = 0.9;
/** Any narrower, and the pads could not get round a ring's ends however tall it grew. */
const NARROWEST_RING = 3 * LEAST_TARGET;
/** How much larger the cells must come out for another line to be worth it. */
const LINE_COST = 0.6;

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

/** Null if the pads would be too small. */
export function asLine(cells: number, area: Size): Arrangement | null {
  if (area.width / cells < LEAST_TARGET) return null;
  const [straight, bent] = [inLines('line', cells, cells, cellIn(area, cells, 1, 1)), asBend(cells, area)];
  return straight.cell.width < CRAMPED_CELL && sideOf(bent) > straight.cell.width * 1.25 ? bent : straight;
}

/** A row that sags into a U. It still runs from left to right, and a tall area then holds much larger frogs. */
function asBend(cells: number, area: Size): Arrangement {
  const half = (cells - 1) / 2;
  // A middle pad has its neighbours beside it, and so need not be a whole cell lower than they are.
  const riseOf = (fromMiddle: number): number => (cells % 2 ? Math.max(0, fromMiddle - 0.6) : fromMiddle - 0.5);
  const height = Math.min((area.height * BEND_HEIGHT) / (riseOf(half) + 1), area.width / 3.6);
  const width = Math.min(height * 1.05, area.width / 3.6);
  const centres = range(cells).map((index) => {
    const fromMiddle = Math.abs(index - half);
    const reach = (Math.sin(((Math.PI / 2) * fromMiddle) / half) * (area.width - width)) / 2;
    return {
      x: Math.sign(index - half) * Math.max(reach, Math.min(fromMiddle, 1) * width),
      y: (riseOf(half) / 2 - riseOf(fromMiddle)) * height,
    };
  });
  return { kind: 'line', cell: { width, height }, centres, flows: centres.map(() => 1) };
}

/** A row that turns back at the end of each line. If no way of winding fits the area, the shortest is taken. */
export function asWinding(cells: number, area: Size): Arrangement {
  const most = Math.max(1, Math.floor(area.width / LEAST_TARGET));
  const meritOf = (columns: number): number => {
    const lines = Math.ceil(cells / columns);
    const side = Math.min(area.width / columns, area.height / lines);
    return side < LEAST_TARGET ? -lines : side * LINE_COST ** lines;
  };
  const columns = range(most).reduce(
    (best, less) => (meritOf(most - less) >= meritOf(best) ? most - less : best),
    most,
  );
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
