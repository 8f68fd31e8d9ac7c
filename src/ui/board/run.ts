import { attachFollow, type MotionValue } from 'framer-motion';

/** Runs a value evenly from `from` to `to`, at one unit in `unitMs`. Springs alone do not need this file's download. */
export function run(value: MotionValue<number>, from: number, to: number, unitMs: number): void {
  value.jump(unitMs > 0 ? from : to);
  if (unitMs === 0) return;
  attachFollow(value, from, { type: 'tween', ease: 'linear', duration: (to - from) * unitMs });
  value.set(to);
}
