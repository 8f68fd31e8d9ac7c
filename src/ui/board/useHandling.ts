import type { MotionValue } from 'framer-motion';
import { useLayoutEffect, useMemo } from 'react';
import type { Puzzle, Spot } from '../../core/puzzle';
import type { Point } from '../geometry';
import { usePreferences } from '../preferences';
import { pluck, type Spring, springAt } from './motion';
import type { Layout, SceneProps } from './view';

const FOLLOW: Spring = { stiffness: 900, damping: 48 };
const SHAKE: Spring = { stiffness: 1500, damping: 18 };

/** What the player's hand does to a piece, apart from moving it: lifting, dragging and a refusal. */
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

function handOf(tempo: number): Hand {
  const [x, y, shake] = [FOLLOW, FOLLOW, SHAKE].map((spring) => springAt(tempo, spring));
  let aim = 0;
  return {
    shake,
    values: [x, y, shake],
    offset: () => ({ x: x.get() + shake.get(), y: y.get() }),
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
  const { held, pull, shaken } = props;
  const { tempo } = usePreferences();
  const handAt = useMemo(() => {
    const hands = new Map<Spot, Hand>();
    return (spot: Spot): Hand => {
      const hand = hands.get(spot) ?? handOf(tempo);
      hands.set(spot, hand);
      return hand;
    };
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

  return handAt;
}
