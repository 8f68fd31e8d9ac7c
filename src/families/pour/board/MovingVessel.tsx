import { AnimatePresence, type MotionValue } from 'framer-motion';
import { memo, type ReactNode, useEffect } from 'react';
import { clamp } from '../../../core/numbers';
import { pluck, type Spring, useAttributes, useSpring, useWatch } from '../../../ui/board/motion';
import type { Handling } from '../../../ui/board/useHandling';
import type { Point } from '../../../ui/geometry';
import type { Thirst } from './Drinker';
import { MovingLiquid } from './Liquid';
import type { Pose } from './pose';
import type { Shape } from './shape';
import { Vessel } from './Vessel';
import { AimLine, Seal } from './VesselMarks';

const SLOSH: Spring = { stiffness: 170, damping: 8 };

interface Props {
  readonly shape: Shape;
  readonly capacity: number;
  readonly foot: Point;
  readonly pose: MotionValue<Pose>;
  readonly handling: Handling;
  /** Any vessel is "drinking" while liquid falls into it. */
  readonly thirst: Thirst;
  /** The amounts that the goal asks for, that a hint makes for, and that a seal marks as a finished share. */
  readonly wanted: number;
  readonly aim?: number;
  readonly sealed?: number;
}

/** A vessel that follows its pose and the player's hand. Its liquid is on a spring, and sloshes. */
export const MovingVessel = memo(function MovingVessel(props: Props): ReactNode {
  const { shape, capacity, foot, pose, handling, thirst, wanted, aim, sealed } = props;
  const slosh = useSpring(SLOSH);
  const stir = thirst === 'drinking' ? 0.05 : 0;
  useWatch(handling.values, () => slosh.set(stir + clamp(handling.lag() / 150, -0.2, 0.2)));
  useEffect(() => {
    if (sealed !== undefined) pluck(slosh, 0.14);
  }, [slosh, sealed]);

  const ref = useAttributes([pose, ...handling.values], () => {
    const { x, y, scale, angle } = pose.get();
    const hand = handling.offset();
    const place = `${foot.x + x + hand.x} ${foot.y + y + hand.y}`;
    return { transform: `translate(${place}) scale(${scale}) rotate(${(angle * 180) / Math.PI})` };
  });
  return (
    <g ref={ref}>
      <Vessel shape={shape} wanted={wanted < capacity ? wanted / capacity : 0} thirst={thirst}>
        <MovingLiquid shape={shape} pose={pose} slosh={slosh} />
      </Vessel>
      <AnimatePresence initial={false}>
        {sealed !== undefined && <Seal key={`seal ${sealed}`} shape={shape} capacity={capacity} amount={sealed} />}
        {aim !== undefined && <AimLine key={`aim ${aim}`} shape={shape} capacity={capacity} amount={aim} />}
      </AnimatePresence>
    </g>
  );
});
