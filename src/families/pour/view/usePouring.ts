import { type MotionValue, motionValue } from 'framer-motion';
import { useRef, useState } from 'react';
import type { Move, Spot } from '../../../core/puzzle';
import { run, useArrival, useWatch } from '../../../ui/board/motion';
import type { Handling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules';
import type { PourLayout } from './layout';
import { atRest, type Pose, type Pouring, pouring, type Stream, settling } from './pouring';
import { fillsOf } from './shape';

export interface Motion {
  readonly poses: readonly MotionValue<Pose>[];
  readonly stream: MotionValue<Stream | null>;
  /** The move whose liquid is falling now. */
  readonly flowing: Move | null;
}

type Act = Pick<Pouring, 'from' | 'fillsBefore'> & { readonly move: Move | null };

function isSame(one: Pose, other: Pose): boolean {
  return one.x === other.x && one.y === other.y && one.angle === other.angle && one.fill === other.fill;
}

/** Acts out each move. A new one starts from whatever is on the screen, so none has to wait. */
export function usePouring(props: SceneProps<PourPuzzle, PourLayout>, handlingOf: (spot: Spot) => Handling): Motion {
  const { puzzle, position, layout, lastStep, moveMs } = props;
  const fillsAfter = fillsOf(puzzle.setup, position);
  const [{ time, poses, stream }] = useState(() => ({
    time: motionValue(1),
    poses: fillsAfter.map((fill) => motionValue(atRest(fill))),
    stream: motionValue<Stream | null>(null),
  }));
  const act = useRef<Act | null>(null);
  const [flowing, setFlowing] = useState<Move | null>(null);

  useArrival(position, (before) => {
    const move = lastStep && !lastStep.backward ? lastStep.move : null;
    const from = poses.map((pose, vessel) => {
      const [shown, hand] = [pose.get(), handlingOf(vessel).release()];
      return { ...shown, x: shown.x + hand.x, y: shown.y + hand.y };
    });
    act.current = { move, from, fillsBefore: fillsOf(puzzle.setup, before) };
    run(time, 0, 1, move ? moveMs : moveMs * 0.3);
  });

  useWatch([time], () => {
    if (!act.current) return;
    const { move, from, fillsBefore } = act.current;
    const frame =
      move && time.get() < 1
        ? pouring({ layout, move, from, fillsBefore, fillsAfter }, time.get())
        : settling(from, fillsAfter, time.get());
    for (const [vessel, pose] of frame.poses.entries()) {
      if (!isSame(pose, poses[vessel].get())) poses[vessel].set(pose);
    }
    if (Boolean(frame.stream) !== Boolean(stream.get())) setFlowing(frame.stream && move);
    stream.set(frame.stream);
  });
  return { poses, stream, flowing };
}
