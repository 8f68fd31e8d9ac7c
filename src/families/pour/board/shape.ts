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
/** The most times as deep as wide that a hollow can be. */
const SLIMMEST = 3.3;

/**
 * The hollow's area follows the capacity, down to that of a square of side `smallest`. `largest` is that side for the
 * largest vessel, whose hollow is `tallness` times as deep as it is wide. Smaller ones are slimmer still, so that they
 * too fill a tall wall, but none is narrower than `smallest`.
 */
export function shapesOf(setup: PourSetup, largest: number, smallest: number, tallness = 1): Shape[] {
  const most = Math.max(...setup.vessels.map((vessel) => vessel.capacity));
  return setup.vessels.map(({ capacity, drinker }, vessel) => {
    const side = Math.max(smallest, largest * Math.sqrt(capacity / most));
    const slimness = Math.min(SLIMMEST, tallness ** (1.5 - capacity / most / 2));
    const across = Math.max(smallest, side / Math.sqrt(slimness));
    const wall = clamp(across * 0.095, smallest / 7, 12);
    if (drinker) return { kind: 'drinker', width: side * 1.3, height: side * 1.75, wall, hollow: [] };
    if (!isTub(setup, vessel)) return measureOf(across, side ** 2 / across, wall);
    return { ...measureOf(across * 1.1, side ** 2 / across, wall, across * 0.9), kind: 'tub' };
  });
}

/** From the size of its hollow, which may narrow towards the bottom. */
export function measureOf(across: number, depth: number, wall: number, acrossBottom = across): Shape {
  const height = depth + wall;
  const hollow = [
    { x: -across / 2, y: -height },
    { x: -acrossBottom / 2, y: -wall },
    { x: acrossBottom / 2, y: -wall },
    { x: across / 2, y: -height },
  ];
  return { kind: 'measure', width: across + 2 * wall, height, wall, hollow };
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

/** A drinker's belly is a circle. Its measures are shares of the drinker's width. */
export const BELLY = { middle: -0.4, radius: 0.32 };

/** The height of the surface in a vessel that stands upright, or in a drinker's belly. */
export function levelOf(shape: Shape, fill: number): number {
  if (shape.kind !== 'drinker') return liquidIn(shape, fill, 0).level;
  return shape.width * (BELLY.middle + BELLY.radius * (1 - 2 * fill));
}

/** How far below the rim of something this tall an arrow ends. */
export function entryDepth(height: number): number {
  return Math.min(20, height * 0.25);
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
