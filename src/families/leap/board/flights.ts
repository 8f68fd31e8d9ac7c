import { type MotionValue, motionValue } from 'framer-motion';
import { useState } from 'react';
import type { Spot } from '../../../core/puzzle';
import { run, useArrival } from '../../../ui/board/motion';
import type { Handling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import { between, mix, type Point, phase } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules/puzzle';
import type { LeapLayout } from './layout';

/** The last hop onto a pad. Its time runs from 0 to 1, and on to RIPPLE_ENDS while the water settles. */
export interface Flight {
  readonly time: MotionValue<number>;
  /** Where it began, measured from the pad; how high it goes, in pads; and whether it is an undo. */
  hop: { readonly start: Point; readonly height: number; readonly backward: boolean };
}

const TAKES_OFF = 0.16;
export const LANDS = 0.8;
export const RIPPLE_ENDS = 2.2;

/** A flight for each cell, so a quick player can have several frogs in the air at once. */
export function useFlights(props: SceneProps<LeapPuzzle, LeapLayout>, handlingOf: (spot: Spot) => Handling): Flight[] {
  const { puzzle, position, layout, lastStep, moveMs } = props;
  const [flights] = useState(() =>
    position.map(
      (): Flight => ({ time: motionValue(RIPPLE_ENDS), hop: { start: { x: 0, y: 0 }, height: 0, backward: false } }),
    ),
  );

  useArrival(position, () => {
    const hop = lastStep && puzzle.hopBetween(lastStep.move);
    if (!hop) {
      for (const { time } of flights) time.jump(RIPPLE_ENDS);
      return;
    }
    const { backward } = lastStep;
    const [from, to] = backward ? [hop.to, hop.from] : [hop.from, hop.to];
    const [source, target, hand] = [layout.placeOf(from).pad, layout.placeOf(to).pad, handlingOf(from).release()];
    const start = { x: source.x + hand.x - target.x, y: source.y + hand.y - target.y };
    // A frog that was carried most of the way only drops onto its pad.
    const wasCarried = Math.hypot(hand.x, hand.y) > Math.hypot(start.x, start.y);
    const height = hop.over.length > 0 ? 1.05 : 0.34;
    flights[to].hop = { start, backward, height: wasCarried ? 0.12 : height };
    run(flights[to].time, wasCarried ? TAKES_OFF : 0, RIPPLE_ENDS, wasCarried ? moveMs / 2 : moveMs);
  });
  return flights;
}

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
export function postureIn({ start, height }: Flight['hop'], time: number): Posture {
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
