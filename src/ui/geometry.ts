import { clamp } from '../core/numbers';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly left: number;
  readonly top: number;
}

export function contains({ left, top, width, height }: Rect, { x, y }: Point): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `time` has come through the stretch from `begin` to `end`, from 0 to 1. */
export function phase(time: number, begin: number, end: number): number {
  return clamp((time - begin) / (end - begin), 0, 1);
}

/** The greatest value between the bounds that passes a test which small values pass and large ones fail. */
export function greatest(least: number, most: number, passes: (value: number) => boolean): number {
  let [low, high] = [least, most];
  for (let halvings = 0; halvings < 14; halvings++) {
    const middle = (low + high) / 2;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function middleOf({ left, top, width, height }: Rect): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

export function rectAround({ x, y }: Point, width: number, height: number): Rect {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

export function grown({ left, top, width, height }: Rect, by: number): Rect {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

export function boundsOf(points: readonly Point[]): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** Rectangles that only touch do not overlap. */
export function overlap(one: Rect, other: Rect): boolean {
  return (
    Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left) > 0.01 &&
    Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top) > 0.01
  );
}

/** As SVG's `points`, or as a path once an M is put in front. */
export function pointsOf(line: readonly Point[]): string {
  return line.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');
}
