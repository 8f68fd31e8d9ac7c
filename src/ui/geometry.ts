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
