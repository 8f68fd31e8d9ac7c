import { easeInOut } from 'framer-motion';
import { clamp } from '../../../core/numbers';
import type { Move, Position } from '../../../core/puzzle';
import { mix, type Point, phase } from '../../../ui/geometry';
import { UNIT } from '../rules/amount';
import { commonFactor, type PourSetup } from '../rules/setup';
import { carried } from './carrying';
import type { PourLayout } from './layout';
import { atRest, type Frame, type Pose, samePose, spoutOf } from './pose';
import { liquidIn, type Shape, spillAngle, turned } from './shape';

/** A move in three acts: the vessel travels, the liquid flows, the vessel goes home. */
const ARRIVES = 0.28;
const LEAVES = 0.74;

/** With no move to act out, everything goes home from where it was. `time` runs from 0 to 1. */
export function settling(layout: PourLayout, from: readonly Pose[], fills: readonly number[], time: number): Frame {
  return {
    poses: fills.map((fill, vessel) => {
      const home = atRest(fill);
      return time === 1 || samePose(from[vessel], home) ? home : carried(layout, vessel, from[vessel], home, time);
    }),
    stream: null,
    flowed: time,
  };
}

/** The amounts when a share of the liquid has flowed. They count in whole steps, and reach the end with the last drop. */
export function amountsBetween(setup: PourSetup, before: Position, after: Position, flowed: number): Position {
  const step = commonFactor(setup) % UNIT === 0 ? UNIT : commonFactor(setup);
  if (flowed === 1) return after;
  return before.map((amount, vessel) => amount + step * Math.trunc(((after[vessel] - amount) / step) * flowed));
}

export interface Pouring {
  readonly layout: PourLayout;
  readonly move: Move;
  /** The poses when the move was made, which may be in the middle of the move before. */
  readonly from: readonly Pose[];
  readonly fillsBefore: readonly number[];
  readonly fillsAfter: readonly number[];
}

export function pouring({ layout, move, from, fillsBefore, fillsAfter }: Pouring, time: number): Frame {
  const flowed = easeInOut(phase(time, ARRIVES, LEAVES));
  const fills = fillsBefore.map((fill, vessel) => mix(fill, fillsAfter[vessel], flowed));
  const poses = settling(layout, from, fills, phase(time, 0, ARRIVES)).poses.slice();

  const mover = Number(move.from === 'tap' ? move.to : move.from);
  const { pose, spout } =
    move.from === 'tap' ? underTap(layout, mover, fills[mover]) : tipped(layout, move, fills[mover]);
  if (time < ARRIVES) poses[mover] = carried(layout, mover, from[mover], pose, phase(time, 0, ARRIVES));
  else poses[mover] = carried(layout, mover, pose, atRest(fills[mover]), phase(time, LEAVES, 1));

  const head = phase(time, ARRIVES, ARRIVES + 0.07);
  const tail = phase(time, LEAVES - 0.05, LEAVES + 0.02);
  const width = Math.min(11, 3.5 + layout.shapes[mover].width * 0.045);
  const to = landing(layout, move, fills, spout);
  const splash = head < 1 ? 0 : 0.85 + 0.15 * Math.sin(time * 26);
  return { poses, flowed, stream: head > 0 && tail < 1 ? { from: spout, to, head, tail, width, splash } : null };
}

/** A drinker's mouth, as a share of the drinker's height. */
const MOUTH = 0.72;

interface Pourer {
  readonly pose: Pose;
  readonly spout: Point;
}

function underTap(layout: PourLayout, vessel: number, fill: number): Pourer {
  const tap = layout.placeOf('tap');
  const { foot, height } = layout.placeOf(vessel);
  const spout = { x: tap.foot.x, y: tap.foot.y + spoutOf(tap.height).y };
  const lift = Math.max(4, (tap.height - height) * 0.3 - 12);
  return { pose: { x: tap.foot.x - foot.x, y: tap.foot.y - lift - foot.y, angle: 0, scale: 1, fill }, spout };
}

/**
 * The vessel hangs by its lip over the target, at the tilt that just lets its contents out. It stays above its own
 * shelf, so the stream to a lower one is long.
 */
function tipped(layout: PourLayout, move: Move, fill: number): Pourer {
  const shape: Shape = layout.shapes[Number(move.from)];
  const [home, target] = [layout.placeOf(move.from), layout.placeOf(move.to)];
  const { foot: floor, ceiling } = home.foot.y < target.foot.y ? home : target;
  const rim = Math.min(target.body.top, floor.y - home.height / 2);

  const roomOn = (side: number): number => (side > 0 ? target.foot.x : layout.size.width - target.foot.x);
  const diagonal = Math.hypot(shape.width, shape.height);
  const nearSide = home.foot.x <= target.foot.x ? 1 : -1;
  const side = roomOn(nearSide) < diagonal * 0.8 && roomOn(-nearSide) > roomOn(nearSide) ? -nearSide : nearSide;
  // Where room is short, a large vessel draws back from the player, so as to stay in sight and clear of the shelves.
  const scale = Math.min(
    clamp((roomOn(side) - target.width * 0.3) / diagonal, 0.6, 1),
    (rim - ceiling - 4) / shape.width,
    (floor.y - ceiling - 8) / diagonal,
  );

  const angle = side * spillAngle(shape, fill);
  const lip = turned({ x: (side * scale * shape.width) / 2, y: -scale * shape.height }, angle);
  const heel = turned({ x: (side * scale * shape.width) / 2, y: 0 }, angle);
  const [drop, rise] = [heel.y - lip.y, scale * shape.width * Math.abs(Math.sin(angle))];
  // Where there is headroom it is held high enough to clear its neighbours.
  const clear = Math.max(rim - drop * 0.9, Math.max(ceiling, layout.curtain) + scale * shape.width * 0.8);
  const height = Math.min(rim - Math.min(26, 8 + shape.height * 0.12), clear, floor.y - drop - 6);
  const spout = {
    x: target.foot.x - side * target.width * (0.26 + 0.26 * Math.cos(angle) ** 4),
    y: Math.max(height, ceiling + rise + 1),
  };
  return { pose: { x: spout.x - lip.x - home.foot.x, y: spout.y - lip.y - home.foot.y, angle, scale, fill }, spout };
}

function landing(layout: PourLayout, { from, to }: Move, fills: readonly number[], spout: Point): Point {
  const { foot, height } = layout.placeOf(to);
  if (typeof to !== 'number') return { x: foot.x, y: foot.y - height * 0.8 };
  const shape = layout.shapes[to];
  if (shape.kind === 'drinker') return { x: foot.x, y: foot.y - height * MOUTH };
  const { level } = liquidIn(shape, fills[to], 0);
  if (from !== 'tap') return { x: mix(foot.x, spout.x, 0.15), y: foot.y + level };
  return { x: spout.x, y: foot.y + underTap(layout, to, 0).pose.y + level };
}
