import { clamp, range } from '../../core/numbers';
import type { Move } from '../../core/puzzle';
import { between, boundsOf, contains, distance, grown, overlap, type Point, type Rect } from '../geometry';
import type { Layout } from './view';

/** From the middle of an arrow's line to the edge of its halo. */
const CLEARANCE = 3.5;
const HEAD = { length: 13, spread: 7.5 };
/** The points of a curve are about this close, so that no corner of a label slips between two of them. */
const STRIDE = 4;

export interface Course {
  readonly line: readonly Point[];
  /** The tip, and then the two barbs. */
  readonly head: readonly Point[];
}

function curve(from: Point, via: Point, to: Point): Point[] {
  const steps = 1 + Math.ceil((distance(from, via) + distance(via, to)) / STRIDE);
  return range(steps + 1).map((step) => {
    const share = step / steps;
    const [first, middle, last] = [(1 - share) ** 2, 2 * share * (1 - share), share ** 2];
    return { x: first * from.x + middle * via.x + last * to.x, y: first * from.y + middle * via.y + last * to.y };
  });
}

/** Plain arcs, the handsomest first: upward before downward, and full before flat. */
function* bows(from: Point, to: Point): Generator<Point[]> {
  const length = distance(from, to);
  const middle = between(from, to, 0.5);
  // An arrow to the left bows more, so that a move and its reverse do not share a line.
  const bow = (to.x < from.x ? -clamp(length * 0.7, 64, 170) : clamp(length * 0.45, 36, 130)) / length;
  for (const share of [1, 0.7, 0.45, 0.2, -0.3, -0.6, -1, 1.5, -1.5, 2, -2]) {
    const via = { x: middle.x + (to.y - from.y) * bow * share, y: middle.y - (to.x - from.x) * bow * share };
    yield curve(from, via, to);
  }
}

/** Ways that turn into an upright lane beside a label and out again, the shortest first. */
function* detours(from: Point, to: Point, labels: readonly Rect[]): Generator<Point[]> {
  const strayOf = (x: number): number => Math.abs(x - from.x) + Math.abs(x - to.x) * 1.01;
  // Elbow room is worth going a little out of the way for.
  const lanes = [CLEARANCE * 6, CLEARANCE * 2, CLEARANCE + 0.1].flatMap((gap) =>
    labels
      .flatMap(({ left, width }) => [left - gap, left + width + gap])
      .map((x) => ({ x, cost: strayOf(x) - gap * 2.5 })),
  );
  for (const { x } of lanes.sort((one, other) => one.cost - other.cost)) {
    for (const turn of [0.5, 0.3, 0.15, 0.06]) {
      const [enters, leaves] = [turn, 1 - turn].map((share) => ({ x, y: between(from, to, share).y }));
      yield [
        ...curve(from, { x, y: from.y }, enters),
        ...curve(enters, between(enters, leaves, 0.5), leaves),
        ...curve(leaves, { x, y: to.y }, to),
      ];
    }
  }
}

/** Ends a line in a head, which takes the place of its last stretch. */
function headed(points: readonly Point[]): Course {
  const tip = points[points.length - 1];
  const reach = (point: Point): number => distance(point, tip);
  const last = Math.max(
    0,
    points.findLastIndex((point) => reach(point) >= HEAD.length),
  );
  const neck = between(tip, points[last], HEAD.length / reach(points[last]));
  const barbs = [1, -1].map((side) => ({
    x: neck.x + (side * (tip.y - neck.y) * HEAD.spread) / HEAD.length,
    y: neck.y - (side * (tip.x - neck.x) * HEAD.spread) / HEAD.length,
  }));
  return { line: [...points.slice(0, last + 1), neck], head: [tip, ...barbs] };
}

/** The first way for a move's arrow that stays on the board and touches no label. */
export function courseOf({ size, labels, placeOf }: Layout, move: Move): Course {
  const [from, to] = [placeOf(move.from).exit, placeOf(move.to).entry];
  const board = grown({ left: 0, top: 0, ...size }, -2);
  function isClear({ line, head }: Course): boolean {
    const bounds = grown(boundsOf([...line, ...head]), CLEARANCE);
    const touches = (label: Rect): boolean => {
      const fence = grown(label, CLEARANCE);
      return line.some((point) => contains(fence, point)) || head.some((point) => contains(label, point));
    };
    return (
      !labels.some((label) => overlap(label, bounds) && touches(label)) && line.every((point) => contains(board, point))
    );
  }

  const inTheWay = labels.filter(({ top }) => top > from.y !== top > to.y);
  for (const ways of [bows(from, to), detours(from, to, inTheWay)]) {
    for (const way of ways) {
      const course = headed(way);
      if (isClear(course)) return course;
    }
  }
  return headed(curve(from, between(from, to, 0.5), to));
}
