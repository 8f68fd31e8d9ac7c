import { type MotionValue, motionValue } from 'framer-motion';
import { useEffect, useRef, useState } from 'react';
import type { Move, Spot } from '../../../core/puzzle';
import { useArrival, useWatch } from '../../../ui/board/motion';
import type { Handling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules/puzzle';
import type { PourLayout } from './layout';
import { atRest, type Frame, type Pose, type Stream } from './pose';
import type { Pouring } from './pouring';
import { fillsOf } from './shape';

export interface Motion {
  readonly poses: readonly MotionValue<Pose>[];
  readonly stream: MotionValue<Stream | null>;
  /** The move whose liquid is falling now. */
  readonly flowing: Move | null;
}

type Act = Pick<Pouring, 'from' | 'fillsBefore'> & { readonly move: Move | null };

/** A hint needs none of this, so it is fetched when a vessel is first picked up or moved. */
let choreography: typeof import('./pouring') | undefined;
/** If it takes longer than this to come, the oil goes straight to where it belongs. */
const PATIENCE_MS = 200;

async function loadChoreography(): Promise<void> {
  choreography ??= await import('./pouring').catch(() => undefined);
}

function pause(ms: number): Promise<void> {
  return new Promise((done) => setTimeout(done, ms));
}

function isSame(one: Pose, other: Pose): boolean {
  return (
    one.x === other.x &&
    one.y === other.y &&
    one.angle === other.angle &&
    one.scale === other.scale &&
    one.fill === other.fill
  );
}

/** Acts out each move. A new one starts from whatever is on the screen, so none has to wait. */
export function usePouring(props: SceneProps<PourPuzzle, PourLayout>, handlingOf: (spot: Spot) => Handling): Motion {
  const { puzzle, position, layout, lastStep, moveMs, held } = props;
  const fillsAfter = fillsOf(puzzle.setup, position);
  const [{ time, poses, stream }] = useState(() => ({
    time: motionValue(1),
    poses: fillsAfter.map((fill) => motionValue(atRest(fill))),
    stream: motionValue<Stream | null>(null),
  }));
  const act = useRef<Act | null>(null);
  const [flowing, setFlowing] = useState<Move | null>(null);

  useEffect(() => {
    if (held !== null) void loadChoreography();
  }, [held]);

  useArrival(position, (before) => {
    const move = lastStep && !lastStep.backward ? lastStep.move : null;
    const from = poses.map((pose, vessel) => {
      const [shown, hand] = [pose.get(), handlingOf(vessel).release()];
      return { ...shown, x: shown.x + hand.x, y: shown.y + hand.y };
    });
    const own = { move, from, fillsBefore: fillsOf(puzzle.setup, before) };
    const begin = (): void => {
      if (act.current !== own) return;
      if (choreography) choreography.run(time, 0, 1, move ? moveMs : moveMs * 0.3);
      else time.jump(1);
    };
    act.current = own;
    if (choreography || moveMs === 0) return begin();
    time.jump(0);
    // Starting a fetch is slow enough to want a task of its own.
    void Promise.race([pause(0).then(loadChoreography), pause(PATIENCE_MS)]).then(begin);
  });

  function frameOf({ move, from, fillsBefore }: Act, now: number): Frame {
    if (now === 1) return { poses: fillsAfter.map(atRest), stream: null };
    if (!choreography) return { poses: from, stream: null };
    if (!move) return choreography.settling(from, fillsAfter, now);
    return choreography.pouring({ layout, move, from, fillsBefore, fillsAfter }, now);
  }

  useWatch([time], () => {
    if (!act.current) return;
    const frame = frameOf(act.current, time.get());
    for (const [vessel, pose] of frame.poses.entries()) {
      if (!isSame(pose, poses[vessel].get())) poses[vessel].set(pose);
    }
    if (Boolean(frame.stream) !== Boolean(stream.get())) setFlowing(frame.stream && act.current.move);
    stream.set(frame.stream);
  });
  return { poses, stream, flowing };
}
