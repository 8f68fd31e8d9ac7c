import type { Spot } from '../../core/puzzle';
import { contains, distance, middleOf, type Point } from '../geometry';
import type { Layout } from './view';

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * The spot that an arrow key leads to: the nearest that way, else the next in order. On a loop it is always the next
 * in order, so that one key goes all the way round. Null for other keys.
 */
export function neighbourOf(layout: Layout, spots: readonly Spot[], from: Spot, key: string): Spot | null {
  const direction = DIRECTIONS[key];
  if (!direction) return null;
  const next = spots.indexOf(from) + direction.x + direction.y;
  if (layout.isLoop) return spots[(next + spots.length) % spots.length];
  const footOf = (spot: Spot): Point => {
    const { left, top, width, height } = layout.placeOf(spot).box;
    return { x: left + width / 2, y: top + height };
  };
  const here = footOf(from);
  const [nearest] = spots
    .map((spot) => {
      const [x, y] = [footOf(spot).x - here.x, footOf(spot).y - here.y];
      return { spot, ahead: x * direction.x + y * direction.y, aside: Math.abs(x * direction.y + y * direction.x) };
    })
    .filter(({ ahead, aside }) => ahead > aside)
    .sort((one, other) => one.ahead + 2 * one.aside - (other.ahead + 2 * other.aside));
  return nearest?.spot ?? spots[next] ?? from;
}

/** The spot under a point. On the slant the boxes' corners overlap, and the nearer spot is meant. */
export function spotAt({ placeOf }: Layout, spots: readonly Spot[], point: Point): Spot | undefined {
  const reach = (spot: Spot): number => distance(middleOf(placeOf(spot).box), point);
  return spots.filter((spot) => contains(placeOf(spot).box, point)).sort((one, other) => reach(one) - reach(other))[0];
}
