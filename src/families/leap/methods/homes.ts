import type { Position } from '../../../core/puzzle';
import { isFrog } from '../rules/setup';

/**
 * For each pad of a row, the pad on which its frog is to end, or -1 if it has none. Frogs of one colour keep their
 * order: the first white frog goes to the first white frog's pad in the goal, and so on.
 */
export function homesOf(position: Position, goal: Position): number[] {
  const free = [...goal];
  return position.map((cell) => {
    const home = isFrog(cell) ? free.indexOf(cell) : -1;
    if (home >= 0) free[home] = -1;
    return home;
  });
}

/** Whether the frogs on two pads are the wrong way round, so that one has yet to jump the other. */
export function mustPass(homes: readonly number[], one: number, other: number): boolean {
  return homes[one] >= 0 && homes[other] >= 0 && (other - one) * (homes[other] - homes[one]) < 0;
}
