import { type MotionValue, motionValue } from 'framer-motion';
import { useLayoutEffect, useMemo } from 'react';
import type { Puzzle, Spot } from '../../core/puzzle';
import { type Point, phase } from '../geometry';
import { usePreferences } from '../preferences';
import { pluck, run, type Spring, springAt, useArrival } from './motion';
import type { Layout, SceneProps } from './view';

const FOLLOW: Spring = { stiffness: 900, damping: 48 };
const SHAKE: Spring = { stiffness: 1500, damping: 18 };
const CHEER_MS = 1600;

/** What the player's hand does to a piece, apart from moving it: lifting, dragging, a refusal, and the cheer of a win. */
export interface Handling {
  readonly values: readonly MotionValue<number>[];
  /** The refusal alone, which is all that moves a pad, the tap or the drain. */
  readonly shake: MotionValue<number>;
  /** How far the piece is from its place. */
  offset(): Point;
  /** How far it trails, sideways, behind where it is being taken. */
  lag(): number;
  /** Gives up the offset, for a move to carry on from. */
  release(): Point;
}

interface Hand extends Handling {
  reach(to: Point): void;
}

function handOf(tempo: number, cheer: MotionValue<number>, turn: number): Hand {
  const [x, y, shake] = [FOLLOW, FOLLOW, SHAKE].map((spring) => springAt(tempo, spring));
  let aim = 0;
  const begins = (turn % 8) * 0.045;
  const bounce = (): number => Math.abs(Math.sin(2 * Math.PI * phase(cheer.get(), begins, begins + 0.62)));
  return {
    shake,
    values: [x, y, shake, cheer],
    offset: () => ({ x: x.get() + shake.get(), y: y.get() - 14 * bounce() }),
    lag: () => aim - x.get() - shake.get(),
    reach(to) {
      aim = to.x;
      x.set(to.x);
      y.set(to.y);
    },
    release() {
      const offset = { x: x.get(), y: y.get() };
      aim = 0;
      x.jump(0);
      y.jump(0);
      return offset;
    },
  };
}

/** The springs of each spot's piece. A piece in the hand rises by `lift`. */
export function useHandling(props: SceneProps<Puzzle, Layout>, lift: number): (spot: Spot) => Handling {
  const { puzzle, position, lastStep, moveMs, held, pull, shaken } = props;
  const { tempo } = usePreferences();
  const { cheer, handAt } = useMemo(() => {
    const cheer = motionValue(0);
    const hands = new Map<Spot, Hand>();
    const handAt = (spot: Spot): Hand => {
      const hand = hands.get(spot) ?? handOf(tempo, cheer, Number(spot) || 0);
      hands.set(spot, hand);
      return hand;
    };
    return { cheer, handAt };
  }, [tempo]);

  useLayoutEffect(() => {
    // The tap and the drain are fixed to the shelf.
    if (typeof held !== 'number') return;
    const { reach } = handAt(held);
    reach(pull?.get() ?? { x: 0, y: -lift });
    const stop = pull?.on('change', reach);
    return () => {
      stop?.();
      reach({ x: 0, y: 0 });
    };
  }, [handAt, held, pull, lift]);

  useLayoutEffect(() => {
    if (shaken) pluck(handAt(shaken.spot).shake, -8);
  }, [handAt, shaken]);

  useArrival(position, () => {
    // The cheer waits, below 0, for the winning move to end.
    if (lastStep && tempo > 0 && puzzle.isGoal(position)) run(cheer, -moveMs / (CHEER_MS * tempo), 1, CHEER_MS * tempo);
    else cheer.jump(0);
  });
  return handAt;
}
