import { easeInOut } from 'framer-motion';
import { boundsOf, mix, type Rect } from '../../../ui/geometry';
import type { PourLayout, Stand } from './layout';
import type { Pose } from './pose';
import { turned } from './shape';

function blend(from: Pose, to: Pose, share: number): Pose {
  const part = (key: keyof Pose): number => mix(from[key], to[key], share);
  return { x: part('x'), y: part('y'), angle: part('angle'), scale: part('scale'), fill: part('fill') };
}

/** What a vessel covers in a pose. */
export function boundsIn({ foot, width, height }: Stand, { x, y, angle, scale }: Pose): Rect {
  const corners = [0, -height].flatMap((up) =>
    [-width / 2, width / 2].map((side) => turned({ x: side, y: up }, angle)),
  );
  return boundsOf(corners.map((corner) => ({ x: foot.x + x + corner.x * scale, y: foot.y + y + corner.y * scale })));
}

/** The underside of the shelf above a vessel, or the top of the frame. */
function ceilingOver({ shelves, front }: PourLayout, { top, height }: Rect): number {
  const above = shelves.slice(0, -1).findLast((shelf) => shelf < top + height / 2);
  return above === undefined ? 0 : above + front;
}

/**
 * Carries a vessel in an arc, and tilts it only while it is near its target, so that nothing spills on the way.
 * It cannot pass through a shelf, so to reach another it shrinks away and grows again there.
 */
export function carried(layout: PourLayout, vessel: number, from: Pose, to: Pose, share: number): Pose {
  const stand = layout.placeOf(vessel);
  const eased = easeInOut(share);
  const [ceiling, farCeiling] = [from, to].map((end) => ceilingOver(layout, boundsIn(stand, end)));
  if (ceiling !== farCeiling) {
    const end = eased < 0.5 ? from : to;
    return { ...end, scale: end.scale * Math.abs(1 - 2 * eased) };
  }
  const tilt = to.angle === 0 ? 1 - (1 - eased) ** 2 : eased ** 2;
  const pose = { ...blend(from, to, eased), angle: mix(from.angle, to.angle, tilt) };
  const arc = Math.min(56, Math.hypot(to.x - from.x, to.y - from.y) * 0.22) * Math.sin(Math.PI * eased);
  return { ...pose, y: pose.y - Math.min(arc, boundsIn(stand, pose).top - ceiling) };
}
