import { clamp } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import { greatest, type Point } from '../../../ui/geometry';
import { isTub, type PourSetup } from '../rules/setup';

/** A vessel seen in section. Its origin is the middle of its foot, and y grows downward. */
export interface Shape {
  readonly kind: 'measure' | 'tub' | 'drinker';
  readonly width: number;
  readonly height: number;
  readonly wall: number;
  /** The hollow, from the left lip down, across and up to the right lip. */
  readonly hollow: readonly Point[];
}

/** "Full" stops a little below the lip, so that a full vessel has to tilt before it pours. */
const BRIM = 0.95;

/** The hollow's area follows the capacity, down to a side of `smallest`. `largest` is the side of the largest. */
export function shapesOf(setup: PourSetup, largest: number, smallest: number): Shape[] {
  const most = Math.max(...setup.vessels.map((vessel) => vessel.capacity));
  return setup.vessels.map(({ capacity, drinker }, vessel) => {
    const side = Math.max(smallest, largest * Math.sqrt(capacity / most));
    const wall = clamp(side * 0.085, smallest / 7, 12);
    if (drinker) return { kind: 'drinker', width: side * 1.3, height: side * 1.75, wall, hollow: [] };
    const kind = isTub(setup, vessel) ? 'tub' : 'measure';
    const [top, bottom, depth] = kind === 'tub' ? [side * 0.53, side * 0.43, side / 0.96] : [side / 2, side / 2, side];
    const height = depth + wall;
    const hollow = [
      { x: -top, y: -height },
      { x: -bottom, y: -wall },
      { x: bottom, y: -wall },
      { x: top, y: -height },
    ];
    return { kind, width: 2 * (top + wall), height, wall, hollow };
  });
}

/** Angles are in radians, clockwise. */
export function turned({ x, y }: Point, angle: number): Point {
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}

/** The area of a polygon below a level. It is asked for dozens of times a frame, so it builds nothing. */
function areaBelow(polygon: readonly Point[], level = -Infinity): number {
  let area = 0;
  let from = polygon[polygon.length - 1];
  for (const to of polygon) {
    // Each edge adds, or takes away, the strip between its sunken part and the y axis.
    const start = Math.max(from.y, level);
    const end = Math.max(to.y, level);
    if (start !== end)
      area += (end - start) * (from.x + ((to.x - from.x) * ((start + end) / 2 - from.y)) / (to.y - from.y));
    from = to;
  }
  return Math.abs(area);
}

/** The part of a polygon that lies below a level. */
function below(polygon: readonly Point[], level: number): Point[] {
  return polygon.flatMap((corner, index) => {
    const next = polygon[(index + 1) % polygon.length];
    const kept = corner.y >= level ? [corner] : [];
    if (corner.y >= level === next.y >= level) return kept;
    return [...kept, { x: corner.x + ((next.x - corner.x) * (level - corner.y)) / (next.y - corner.y), y: level }];
  });
}

/** The liquid in a tilted vessel, in upright coordinates: its area is kept and its surface is level. */
export function liquidIn({ hollow }: Shape, fill: number, angle: number): { outline: Point[]; level: number } {
  const tilted = hollow.map((corner) => turned(corner, angle));
  const heights = tilted.map((corner) => corner.y);
  const area = areaBelow(hollow) * BRIM * fill;
  const level = greatest(Math.min(...heights), Math.max(...heights), (tried) => areaBelow(tilted, tried) >= area);
  return { outline: below(tilted, level), level };
}

/** The tilt at which the liquid just reaches the lip. */
export function spillAngle({ hollow }: Shape, fill: number): number {
  const area = areaBelow(hollow) * BRIM * fill;
  return greatest(0, Math.PI / 2, (angle) => {
    const tilted = hollow.map((corner) => turned(corner, angle));
    return areaBelow(tilted, tilted[3].y) > area;
  });
}

/** Even a drop in a huge vessel shows. */
const LEAST_FILL = 0.02;

export function fillsOf({ vessels }: PourSetup, position: Position): number[] {
  return position.map((amount, vessel) => amount && Math.max(LEAST_FILL, amount / vessels[vessel].capacity));
}
