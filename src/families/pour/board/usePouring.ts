import { type MotionValue, motionValue } from 'framer-motion';
import { useRef, useState } from 'react';
import { type Move, type Position, type Spot, samePosition } from '../../../core/puzzle';
import { run, useArrival, useWatch } from '../../../ui/board/motion';
import type { Handling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules/puzzle';
import type { PourLayout } from './layout';
import { atRest, type Frame, type Pose, type Stream, samePose } from './pose';
import { amountsBetween, pouring, settling } from './pouring';
import { fillsOf } from './shape';

export interface Motion {
  readonly poses: readonly MotionValue<Pose>[];
  readonly stream: MotionValue<Stream | null>;
  /** What the labels say, which follows the liquid. */
  readonly amounts: MotionValue<Position>;
  /** The move whose liquid is falling now. */
  readonly flowing: Move | null;
  /** The latest position whose liquid has all arrived. */
  readonly landed: Position;
}

/** A change of position that is being acted out. With no move, as after Undo, the levels just glide. */
interface Change {
  readonly move: Move | null;
  readonly from: readonly Pose[];
  readonly before: Position;
}

/** Acts out each move. A new one starts from whatever is on the screen, so none has to wait. */
export function usePouring(props: SceneProps<PourPuzzle, PourLayout>, handlingOf: (spot: Spot) => Handling): Motion {
  const { puzzle, position, layout, lastStep, moveMs } = props;
  const fillsAfter = fillsOf(puzzle.setup, position);
  const [{ time, poses, stream, amounts }] = useState(() => ({
    time: motionValue(1),
    poses: fillsAfter.map((fill) => motionValue(atRest(fill))),
    stream: motionValue<Stream | null>(null),
    amounts: motionValue(position),
  }));
  const change = useRef<Change | null>(null);
  const [flowing, setFlowing] = useState<Move | null>(null);
  const [landed, setLanded] = useState(position);

  useArrival(position, (before) => {
    const move = lastStep && !lastStep.backward ? lastStep.move : null;
    const from = poses.map((pose, vessel) => {
      const [shown, hand] = [pose.get(), handlingOf(vessel).release()];
      return { ...shown, x: shown.x + hand.x, y: shown.y + hand.y };
    });
    change.current = { move, from, before };
    run(time, 0, 1, move ? moveMs : moveMs * 0.3);
  });

  function frameOf({ move, from, before }: Change, now: number): Frame {
    if (now === 1) return { poses: fillsAfter.map(atRest), stream: null, flowed: 1 };
    if (!move) return settling(layout, from, fillsAfter, now);
    return pouring({ layout, move, from, fillsBefore: fillsOf(puzzle.setup, before), fillsAfter }, now);
  }

  useWatch([time], () => {
    if (!change.current) return;
    const frame = frameOf(change.current, time.get());
    for (const [vessel, pose] of frame.poses.entries()) {
      if (!samePose(pose, poses[vessel].get())) poses[vessel].set(pose);
    }
    const arrived = frame.flowed === 1 ? position : change.current.before;
    if (!samePosition(arrived, landed)) setLanded(arrived);
    const counted = amountsBetween(puzzle.setup, change.current.before, position, frame.flowed);
    if (!samePosition(counted, amounts.get())) amounts.set(counted);
    if (Boolean(frame.stream) !== Boolean(stream.get())) setFlowing(frame.stream && change.current.move);
    stream.set(frame.stream);
  });
  return { poses, stream, amounts, flowing, landed };
}
