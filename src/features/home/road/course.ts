// The road's geometry, in the units of its print. The links are laid over the print by the same figures.
import { range } from '../../../core/numbers';
import type { Point } from '../../../ui/geometry';

/** The size of one place. `road.css` has the same ratio. */
export const PLACE = { width: 600, height: 330 };

/** The road dips in front of each place's landmark, and climbs between one place and the next. */
function heightAt(place: number, x: number): number {
  const turn = 2 * Math.PI * (place + x / PLACE.width);
  return 247 - 27 * Math.cos(turn) + 8 * Math.sin(2.3 * turn);
}

/** Where a level stands within its place. */
export function stopAt(place: number, level: number, levels: number): Point {
  const x = (PLACE.width * (level + 0.5)) / levels;
  return { x, y: heightAt(place, x) };
}

/** Points 10 apart along the middle of the road, measured from the left edge of a place. */
export function along(place: number, from: number, to: number): Point[] {
  const step = 10;
  return range((to - from) / step + 1)
    .map((index) => from + index * step)
    .map((x) => ({ x, y: Math.round(10 * heightAt(place, x)) / 10 }));
}
