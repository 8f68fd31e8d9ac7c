import type { MotionValue } from 'framer-motion';
import type { ReactNode } from 'react';
import { useAttributes } from '../../../ui/board/motion';
import { type Point, pointsOf } from '../../../ui/geometry';
import type { Pose } from './pose';
import { BELLY, levelOf, liquidIn, type Shape, turned } from './shape';

/**
 * The corners of the liquid and of the sheen on it, in the vessel's own coordinates, when the vessel leans by `angle`.
 * They are polygons because new points, unlike a new path or transform, need no styles worked out again.
 */
function cornersOf(shape: Shape, fill: number, angle: number): Record<'liquid' | 'sheen', string> {
  if (fill === 0) return { liquid: '', sheen: '' };
  if (shape.kind === 'drinker') {
    const [half, top, bottom] = [shape.width * BELLY.radius, levelOf(shape, fill), levelOf(shape, 0)];
    return { liquid: `${-half},${bottom} ${-half},${top} ${half},${top} ${half},${bottom}`, sheen: '' };
  }
  const { outline, level } = liquidIn(shape, fill, angle);
  const depth = Math.max(...outline.map((corner) => corner.y)) - level;
  const surface = outline.filter((corner) => corner.y === level);
  const underSurface = surface.map(({ x, y }) => ({ x, y: y + Math.min(shape.wall * 0.45, depth / 6) }));
  const upright = (corners: readonly Point[]): string => pointsOf(corners.map((corner) => turned(corner, -angle)));
  return { liquid: upright(outline), sheen: upright([...surface, ...underSurface.reverse()]) };
}

interface Props {
  readonly shape: Shape;
  readonly fill: number;
  readonly angle?: number;
}

export function Liquid({ shape, fill, angle = 0 }: Props): ReactNode {
  const { liquid, sheen } = cornersOf(shape, fill, angle);
  return (
    <>
      <polygon className="liquid" points={liquid} />
      <polygon className="sheen" points={sheen} />
    </>
  );
}

interface MovingProps {
  readonly shape: Shape;
  readonly pose: MotionValue<Pose>;
  /** How far the surface is off the level. */
  readonly slosh: MotionValue<number>;
}

export function MovingLiquid({ shape, pose, slosh }: MovingProps): ReactNode {
  function corners(): ReturnType<typeof cornersOf> {
    const { fill, angle } = pose.get();
    // A vessel near its brim has no room to slosh.
    return cornersOf(shape, fill, angle + slosh.get() * Math.min(1, 3.4 - 3 * fill));
  }
  const liquid = useAttributes<SVGPolygonElement>([pose, slosh], () => ({ points: corners().liquid }));
  const sheen = useAttributes<SVGPolygonElement>([pose, slosh], () => ({ points: corners().sheen }));
  return (
    <>
      <polygon ref={liquid} className="liquid" />
      <polygon ref={sheen} className="sheen" />
    </>
  );
}
