import type { Point } from '../../../ui/geometry';

/** Where a vessel is, measured from its place on the shelf, and how full it is drawn, from 0 to 1. */
export interface Pose extends Point {
  readonly angle: number;
  readonly scale: number;
  readonly fill: number;
}

export interface Stream {
  readonly from: Point;
  readonly to: Point;
  /** How far its front and its tail have fallen, from 0 to 1. */
  readonly head: number;
  readonly tail: number;
  readonly width: number;
  /** How far the splash at its foot has spread, from 0 to 1. */
  readonly splash: number;
}

export interface Frame {
  readonly poses: readonly Pose[];
  readonly stream: Stream | null;
  /** How much of the move's liquid has arrived, from 0 to 1. */
  readonly flowed: number;
}

export function atRest(fill: number): Pose {
  return { x: 0, y: 0, angle: 0, scale: 1, fill };
}

export function samePose(one: Pose, other: Pose): boolean {
  return (['x', 'y', 'angle', 'scale', 'fill'] as const).every((part) => one[part] === other[part]);
}

/** Where the tap's water comes out, measured from its foot. */
export function spoutOf(tapHeight: number): Point {
  return { x: 0, y: -tapHeight * 0.94 + 12 };
}
