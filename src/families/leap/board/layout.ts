import { clamp } from '../../../core/numbers';
import { type Spot, samePosition } from '../../../core/puzzle';
import { type Layout, LEAST_TARGET, type Place } from '../../../ui/board/view';
import { type Point, type Rect, rectAround, type Size } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules/puzzle';
import { isNumbered, type LeapSetup } from '../rules/setup';
import { type Arrangement, asGrid, asLine, asRing, asWinding, extentOf, sideOf } from './arrangement';

export interface Seat extends Place {
  /** The middle of the pad. */
  readonly pad: Point;
  /** 1 where "forward" for a white frog is to the right, -1 where the stream has turned back. */
  readonly flow: number;
  /** The pad's number, with its goal if that is shown. The coach's label takes the number's place. */
  readonly label: Rect;
}

export interface LeapLayout extends Layout {
  readonly kind: Arrangement['kind'];
  readonly seats: readonly Seat[];
  /** The width of a pad. */
  readonly padSize: number;
  readonly horizon: number;
  readonly goalOnPads: boolean;
  /** The room for the plaque, and the size of a cell in its picture of the goal: 0 for a mere key to the pads' labels. */
  readonly plaque: Rect | null;
  readonly goalCell: number;
  placeOf(spot: Spot): Seat;
}

const MARGIN = 6;
const KEY: Rect = { left: MARGIN, top: 5, width: 96, height: 24 };
const STRIP_HEIGHT = 46;
/** As shares of a pad's width: how far a frog reaches above its pad's middle and below it, and how wide it is. */
const FROG = { above: 0.72, below: 0.07, width: 0.86 };

/** The pads in their frame, and how much of its top and bottom is kept free of them. */
function arrange({ start, width, ring }: LeapSetup, frame: Size): [Arrangement, number, number] {
  const cells = start.length;
  const isRow = width === cells || width === 1;
  const roomWithout = (kept: number): Size => ({
    width: frame.width - 2 * MARGIN,
    height: frame.height - 2 * MARGIN - kept,
  });
  const line = isRow && !ring && asLine(cells, roomWithout(STRIP_HEIGHT));
  if (line) return [line, 0, STRIP_HEIGHT];

  const under = (sky: number): Arrangement => {
    if (ring) return asRing(cells, roomWithout(sky));
    return isRow ? asWinding(cells, roomWithout(sky)) : asGrid(cells, width, roomWithout(sky));
  };
  // The sky gives way as the pads get crowded.
  const keySky = KEY.top + KEY.height - MARGIN + 2;
  for (const [sky, least] of [
    [Math.max(keySky, frame.height * 0.15), LEAST_TARGET * 1.3],
    [keySky, LEAST_TARGET + 0.1],
  ]) {
    const pads = under(sky);
    if (sideOf(pads) >= least && extentOf(pads).height <= roomWithout(sky).height + 0.1) return [pads, sky, 0];
  }
  return [under(0), 0, 0];
}

/** A straight row has a picture of its goal below it, and a grid has one beside it if there is room. */
function plaqueOf(setup: LeapSetup, pads: Arrangement, size: Size, sky: number): [Rect | null, number] {
  const cells = setup.start.length;
  if (pads.kind === 'line') {
    const strip = { left: MARGIN, top: size.height - STRIP_HEIGHT - 2, width: size.width - 2 * MARGIN };
    return [{ ...strip, height: STRIP_HEIGHT - 4 }, Math.min(30, (size.width - 96) / cells)];
  }
  const beside = (size.width - extentOf(pads).width) / 2 - 2 * MARGIN;
  const rows = cells / setup.width;
  const goalCell = Math.min(26, (beside - 26) / setup.width, size.height / 3 / rows);
  if (pads.kind !== 'grid' || goalCell < 12) return [sky > 0 ? KEY : null, 0];
  const width = Math.max(60, goalCell * setup.width + 26);
  return [{ left: MARGIN, top: MARGIN, width, height: goalCell * rows + 32 }, goalCell];
}

export function layOutPond({ setup, spots }: LeapPuzzle, frame: Size): LeapLayout {
  const [pads, sky, strip] = arrange(setup, frame);
  const { kind, cell, centres, flows } = pads;
  const extent = extentOf(pads);
  const needs = (length: number, offered: number): number =>
    length + 2 * MARGIN > offered + 0.1 ? length + 2 * MARGIN : offered;
  const size = { width: needs(extent.width, frame.width), height: needs(extent.height + sky + strip, frame.height) };
  const spare = size.height - extent.height - sky - strip - 2 * MARGIN;
  const top = MARGIN + sky + spare * 0.78;

  const isPlainSwap = samePosition(setup.goal, setup.start.toReversed()) && !setup.start.some(isNumbered);
  const goalOnPads = kind !== 'line' || !isPlainSwap;
  const text = clamp(sideOf(pads) * 0.2, 14, 20);
  const slopes = kind === 'line' && extent.height > cell.height + 1;
  const widest = cell.width * (slopes ? 1.15 : 0.97);
  const padSize = Math.min(widest, (cell.height * (kind === 'grid' ? 1 : 0.94) - text - 2) / (FROG.above + FROG.below));

  const seats = centres.map((centre, index): Seat => {
    const middle = { x: size.width / 2 + centre.x, y: top - extent.top + centre.y };
    const { x } = middle;
    const y = middle.y + ((FROG.above - FROG.below) * padSize - text) / 2;
    const [number, face] = [text * 1.45, goalOnPads ? text : 0];
    const label = rectAround({ x, y: y + FROG.below * padSize + text / 2 }, number + face, text);
    const frog = { x, y: y - ((FROG.above - FROG.below) * padSize) / 2 };
    return {
      ...{ pad: { x, y }, flow: flows[index], label },
      box: rectAround(middle, cell.width, cell.height),
      body: rectAround(frog, FROG.width * padSize, (FROG.above + FROG.below) * padSize),
      perch: { ...label, left: label.left + face, width: number },
      exit: { x, y: y - padSize * 0.42 },
      entry: { x, y: y - Math.max(9, padSize * 0.2) },
    };
  });
  const [plaque, goalCell] = plaqueOf(setup, pads, size, sky);
  const labels = [...spots.map((spot) => seats[spot].label), ...(plaque ? [plaque] : [])];
  const shore = { line: -0.05, grid: 0.2, winding: -0.1, ring: -0.1 }[kind];
  const horizon = clamp(top + shore * padSize, 0, size.height * 0.5);
  return {
    ...{ size, labels, kind, seats, padSize, horizon, goalOnPads, plaque, goalCell },
    isLoop: kind === 'ring',
    placeOf: (spot) => seats[Number(spot)],
  };
}
