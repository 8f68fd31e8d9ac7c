import { between, mix, type Point, phase } from '../../../ui/geometry';

export interface Arc {
  /** Where a hop began, measured from the pad that it ends on; and how high it goes, in pads. */
  readonly start: Point;
  readonly height: number;
}

/** A hop's time runs from 0 to 1. */
export const TAKES_OFF = 0.16;
export const LANDS = 0.8;

/** Measured from the pad. */
export interface Posture extends Point {
  /** How far above the water, in pads, and how much flattened: below 0 is stretched. */
  readonly lift: number;
  readonly squash: number;
  /** In degrees, nose down. */
  readonly pitch: number;
  readonly airborne: boolean;
}

/** The frog crouches, flies along a parabola, and gives as it lands. */
export function postureIn({ start, height }: Arc, time: number): Posture {
  const flown = phase(time, TAKES_OFF, LANDS);
  const airborne = flown > 0 && flown < 1;
  const grounded = time < LANDS + 0.12 ? 0.2 : 0;
  return {
    ...between(start, { x: 0, y: 0 }, flown),
    lift: 4 * flown * (1 - flown) * height,
    squash: airborne ? -0.05 : grounded,
    pitch: airborne ? mix(-12, 10 + 34 * height, flown) : 0,
    airborne,
  };
}
