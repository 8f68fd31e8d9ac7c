import { easeInOut, easeOut } from 'framer-motion';
import { clamp } from '../../../core/numbers';
import type { Move, Position } from '../../../core/puzzle';
import { mix, type Point, phase } from '../../../ui/geometry';
import { UNIT } from '../rules/amount';
import { commonFactor, type PourSetup } from '../rules/setup';
import type { PourLayout } from './layout';
import { atRest, type Frame, type Pose, spoutOf } from './pose';
import { liquidIn, type Shape, spillAngle, turned } from './shape';

/** A move in three acts: the vessel travels, the liquid flows, the vessel goes home. */
const ARRIVES = 0.28;
const LEAVES = 0.74;

function blend(from: Pose, to: Pose, share: number): Pose {
  const part = (key: keyof Pose): number => mix(from[key], to[key], share);
  return { x: part('x'), y: part('y'), angle: part('angle'), scale: part('scale'), fill: part('fill') };
}

/** Carries a vessel in an arc. It tilts only near the end, so nothing spills on the way. */
function carried(from: Pose, to: Pose, share: number, tiltsLate: boolean): Pose {
  const eased = easeInOut(share);
  const pose = blend(from, to, eased);
  const tilt = tiltsLate ? eased ** 2 : 1 - (1 - eased) ** 2;
  const arc = Math.min(56, 14 + Math.abs(to.x - from.x) * 0.16) * Math.sin(Math.PI * eased);
  return { ...pose, y: pose.y - arc, angle: mix(from.angle, to.angle, tilt) };
}

/** With no move to act out, everything glides from where it was. `time` runs from 0 to 1. */
export function settling(from: readonly Pose[], fills: readonly number[], time: number): Frame {
  return {
    poses: fills.map((fill, vessel) => blend(from[vessel], atRest(fill), easeOut(time))),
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
  const poses = settling(from, fills, phase(time, 0, ARRIVES)).poses.slice();

  const mover = Number(move.from === 'tap' ? move.to : move.from);
  const { pose, spout } =
    move.from === 'tap' ? underTap(layout, mover, fills[mover]) : tipped(layout, move, fills[mover]);
  if (time < ARRIVES) poses[mover] = carried(from[mover], pose, phase(time, 0, ARRIVES), true);
  else poses[mover] = carried(pose, atRest(fills[mover]), phase(time, LEAVES, 1), false);

  const head = phase(time, ARRIVES, ARRIVES + 0.07);
  const tail = phase(time, LEAVES - 0.05, LEAVES + 0.02);
  const width = Math.min(11, 3 + layout.shapes[mover].width * 0.045);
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

/** The vessel hangs by its lip over the target, at the tilt that just lets its contents out. */
function tipped(layout: PourLayout, move: Move, fill: number): Pourer {
  const shape: Shape = layout.shapes[Number(move.from)];
  const home = layout.placeOf(move.from).foot;
  const target = layout.placeOf(move.to);
  const reach = Math.hypot(shape.width, shape.height) * 0.8;
  const roomOn = (side: number): number => (side > 0 ? target.foot.x : layout.size.width - target.foot.x);
  const nearSide = home.x <= target.foot.x ? 1 : -1;
  const side = roomOn(nearSide) < reach && roomOn(-nearSide) > roomOn(nearSide) ? -nearSide : nearSide;

  // On a narrow screen a large vessel draws back from the player, so as to stay in sight.
  const roomAbove = target.foot.y - target.height + layout.curtain / 2;
  const scale = clamp(Math.min((roomOn(side) - target.width * 0.3) / (reach * 1.2), roomAbove / shape.width), 0.6, 1);

  const angle = side * spillAngle(shape, fill);
  const lip = turned({ x: (side * scale * shape.width) / 2, y: -scale * shape.height }, angle);
  const heel = turned({ x: side * scale * (shape.hollow[2].x + shape.wall), y: 0 }, angle);
  const aboveRim = target.foot.y - target.height - Math.min(26, 8 + shape.height * 0.12);
  // Where there is headroom it is held high enough to clear its neighbours.
  const drop = heel.y - lip.y;
  const clear = Math.max(target.foot.y - target.height - drop * 0.9, layout.curtain + scale * shape.width * 0.8);
  const spout = {
    x: target.foot.x - side * target.width * (0.26 + 0.26 * Math.cos(angle) ** 4),
    y: Math.min(aboveRim, clear, target.foot.y - drop - 6),
  };
  return { pose: { x: spout.x - lip.x - home.x, y: spout.y - lip.y - home.y, angle, scale, fill }, spout };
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
