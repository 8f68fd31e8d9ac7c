import { easeOut } from 'framer-motion';
import { useEffect, useMemo, useRef } from 'react';
import { useClock } from '../../../ui/board/useClock';
import type { SceneProps } from '../../../ui/board/view';
import { mix, type Point, phase } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules';
import type { LeapLayout } from './layout';

/** A frog on its way. `time` runs from 0 to 1, and on to RIPPLE_ENDS while the water settles. */
export interface Flight {
  readonly from: number;
  readonly to: number;
  readonly isJump: boolean;
  readonly backward: boolean;
  readonly time: number;
}

const TAKES_OFF = 0.16;
export const LANDS = 0.8;
export const RIPPLE_ENDS = 2.2;

/** The hops still under way. A quick player can have several frogs in the air at once. */
export function useFlights({ puzzle, position, lastStep, moveMs }: SceneProps<LeapPuzzle, LeapLayout>): Flight[] {
  const earlier = useRef<(Omit<Flight, 'time'> & { began: number })[]>([]);
  const { hops } = useMemo(() => {
    const hop = lastStep && puzzle.hopBetween(lastStep.move);
    if (!hop) return { position, hops: [] };
    const { backward } = lastStep;
    const [from, to] = backward ? [hop.to, hop.from] : [hop.from, hop.to];
    const others = earlier.current.filter((other) => other.to !== from).slice(-4);
    return {
      position,
      hops: [...others, { from, to, backward, isJump: hop.over.length > 0, began: performance.now() }],
    };
  }, [puzzle, position, lastStep]);
  useEffect(() => {
    earlier.current = hops;
  }, [hops]);

  if (useClock(hops, moveMs * RIPPLE_ENDS) === Infinity) return [];
  const now = performance.now();
  return hops.map((hop) => ({ ...hop, time: (now - hop.began) / moveMs })).filter(({ time }) => time < RIPPLE_ENDS);
}

export interface Posture extends Point {
  /** How far above the water, and how much flattened: below 0 is stretched. */
  readonly lift: number;
  readonly squash: number;
  /** In degrees, nose down. */
  readonly pitch: number;
  readonly airborne: boolean;
}

/** The frog crouches, flies along a parabola, and gives a little as it lands. */
export function postureIn({ from, to, isJump, time }: Flight, layout: LeapLayout): Posture {
  const [start, end] = [layout.placeOf(from).pad, layout.placeOf(to).pad];
  const flown = phase(time, TAKES_OFF, LANDS);
  const airborne = flown > 0 && flown < 1;
  const crouch = time < TAKES_OFF ? easeOut(phase(time, 0, TAKES_OFF)) : 0;
  const landing = Math.sin(Math.PI * phase(time, LANDS, 1));
  return {
    x: mix(start.x, end.x, flown),
    y: mix(start.y, end.y, flown),
    lift: 4 * flown * (1 - flown) * layout.padSize * (isJump ? 1.05 : 0.34),
    squash: airborne ? -0.05 : 0.2 * (crouch + landing),
    pitch: airborne ? mix(-12, isJump ? 46 : 22, flown) : 0,
    airborne,
  };
}
