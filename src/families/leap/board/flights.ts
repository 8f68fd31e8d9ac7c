import { type MotionValue, motionValue } from 'framer-motion';
import { useState } from 'react';
import type { Spot } from '../../../core/puzzle';
import { run, useArrival } from '../../../ui/board/motion';
import type { Handling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import type { LeapPuzzle } from '../rules/puzzle';
import type { LeapLayout } from './layout';
import { type Arc, TAKES_OFF } from './posture';

/** The last hop onto a pad. Its time runs from 0 to 1, and on to RIPPLE_ENDS while the water settles. */
export interface Flight {
  readonly time: MotionValue<number>;
  /** An undo is the same hop, run backward. */
  hop: Arc & { readonly backward: boolean };
}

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
