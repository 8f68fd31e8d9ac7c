import type { MotionValue } from 'framer-motion';
import { memo, type ReactNode, useState } from 'react';
import { clamp } from '../../../core/numbers';
import { type Spring, useAttributes, useSpring, useWatch } from '../../../ui/board/motion';
import type { Handling } from '../../../ui/board/useHandling';
import type { Point } from '../../../ui/geometry';
import type { Pose } from './pose';
import type { Shape } from './shape';
import { partsOf, Vessel } from './Vessel';

const SLOSH: Spring = { stiffness: 170, damping: 8 };

interface Props {
  readonly shape: Shape;
  readonly foot: Point;
  readonly pose: MotionValue<Pose>;
  readonly handling: Handling;
  readonly wanted: number;
  /** Liquid is falling into it. */
  readonly filling: boolean;
}

/** A vessel that follows its pose and the player's hand. Its liquid is on a spring, and sloshes. */
export const MovingVessel = memo(function MovingVessel(props: Props): ReactNode {
  const { shape, foot, pose, handling, wanted, filling } = props;
  // The liquid is drawn through attributes, so a render need only know what changes a drinker's face.
  const [isSated, setSated] = useState(false);
  useWatch([pose], () => {
    if (shape.kind === 'drinker' && isSated !== (pose.get().fill === 1)) setSated(!isSated);
  });

  const slosh = useSpring(SLOSH);
  const stir = filling ? 0.05 : 0;
  useWatch(handling.values, () => slosh.set(stir + clamp(handling.lag() / 150, -0.2, 0.2)));

  const ref = useAttributes([pose, slosh, ...handling.values], () => {
    const { x, y, scale, angle, fill } = pose.get();
    const hand = handling.offset();
    return {
      '&': { transform: `translate(${foot.x + x + hand.x} ${foot.y + y + hand.y}) scale(${scale})` },
      // A vessel near its brim has no room to slosh.
      ...partsOf(shape, fill, angle, slosh.get() * Math.min(1, 3.4 - 3 * fill)),
    };
  });
  return (
    <g ref={ref}>
      <Vessel shape={shape} fill={Number(isSated)} wanted={wanted} drinking={filling} />
    </g>
  );
});
