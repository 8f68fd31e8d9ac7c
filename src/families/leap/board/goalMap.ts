import {
  boundsOf,
  distance,
  greatest,
  overlap,
  type Point,
  type Rect,
  rectAround,
  type Size,
} from '../../../ui/geometry';
import { type Arrangement, extentOf } from './arrangement';

/** A small picture of the goal, in the shape of the pond. */
export interface GoalMap {
  readonly plaque: Rect;
  /** One for each cell, measured from the plaque's corner. */
  readonly faces: readonly Rect[];
}

/** The side of a face. Any smaller could not be read, so the goal is then marked on the pads. */
export const FACE = { least: 15, onSlant: 26, most: 34 };
/** The width kept for the word "Goal", and the margin inside the plaque. */
const WORD = 50;
const PADDING = 6;

/** The width of a map with this many columns of faces. */
export function mapWidth(columns: number, face: number): number {
  return WORD + columns * face + PADDING;
}

/** The map of a pond whose cells stand in lines, as large as the area allows. */
export function mapInLines({ centres, cell }: Arrangement, area: Rect): GoalMap | null {
  const points = centres.map(({ x, y }) => ({ x: x / cell.width, y: y / cell.height }));
  const { left, top, width, height } = boundsOf(points);
  const inner: Size = { width: area.width - WORD - PADDING, height: area.height - 2 * PADDING };
  const side = Math.min(FACE.most, inner.width / (width + 1), inner.height / (height + 1));
  if (side < FACE.least) return null;
  const middle = { x: area.left + area.width / 2, y: area.top + area.height / 2 };
  return {
    plaque: rectAround(middle, mapWidth(width + 1, side), side * (height + 1) + 2 * PADDING),
    faces: points.map(({ x, y }) => ({
      left: WORD + (x - left) * side,
      top: PADDING + (y - top) * side,
      width: side,
      height: side,
    })),
  };
}

/** A ring's map is a small ring on the island inside it, whose middle is at `middle`. */
export function mapInRing(pads: Arrangement, middle: Point): GoalMap | null {
  const { centres, cell } = pads;
  const extent = extentOf(pads);
  const origin = { x: 0, y: 0 };
  // Where the pads are crowded, an arrow needs a lane between them and the map.
  const lane = centres.length > 10 ? 44 : 0;
  const cells = centres.map((centre) => rectAround(centre, cell.width * 0.86 + lane, cell.height + lane));
  const plaqueAt = (scale: number, at: Point): Rect =>
    rectAround(at, extent.width * scale + 4, extent.height * scale + 4);
  const scale = greatest(
    0,
    FACE.most / cell.width,
    (tried) => !cells.some((box) => overlap(box, plaqueAt(tried, origin))),
  );
  const side = cell.width * scale;
  if (side < FACE.least) return null;
  const faceAt = ({ x, y }: Point): Rect =>
    rectAround({ x: (x - extent.left) * scale + 2, y: (y - extent.top) * scale + 2 }, side, side);
  return { plaque: plaqueAt(scale, middle), faces: centres.map(faceAt) };
}

/** A slanted row's map has the same slant, in the free corner below it. `taken` is what it must keep clear of. */
export function mapOnSlant({ centres }: Arrangement, corner: Point, taken: readonly Rect[]): GoalMap | null {
  const [first, second] = centres;
  const facesAt = (side: number): Rect[] => {
    const scale = side / distance(first, second);
    return centres.map(({ x, y }) => ({
      left: PADDING + (x - first.x) * scale,
      top: PADDING + (y - first.y) * scale,
      width: side,
      height: side,
    }));
  };
  const plaqueAt = (side: number): Rect => {
    const { left, top } = facesAt(side)[centres.length - 1];
    const [width, height] = [left + side + PADDING, top + side + PADDING];
    return { left: corner.x, top: corner.y - height, width, height };
  };
  const side = greatest(0, FACE.onSlant, (tried) => !taken.some((rect) => overlap(rect, plaqueAt(tried))));
  return side < FACE.least ? null : { plaque: plaqueAt(side), faces: facesAt(side) };
}
