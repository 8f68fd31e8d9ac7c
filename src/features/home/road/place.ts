import type { ReactNode } from 'react';

/** The print of one chapter. It is 600 by 330, with the horizon at 150 and the road from 215 at its edges to 275. */
export interface Place {
  readonly sky: string;
  readonly ground: string;
  /** What stands behind the horizon. */
  readonly far: ReactNode;
  /** What lies flat on the ground, which the road may cross. */
  readonly flat?: ReactNode;
  /** Where the road is a bridge, from left to right. */
  readonly bridge?: readonly [from: number, to: number];
  readonly near: ReactNode;
  /** What joins it for good once every level of the chapter is won. */
  readonly reward: ReactNode;
}
