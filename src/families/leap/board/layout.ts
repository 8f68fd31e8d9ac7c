import { clamp } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import { type Layout, LEAST_TARGET, type Place } from '../../../ui/board/view';
import { type Point, type Rect, rectAround, type Size } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules/puzzle';
import type { LeapSetup } from '../rules/setup';
import { type Arrangement, asGrid, asLine, asRing, asWinding, extentOf, sideOf } from './arrangement';
import { FACE, type GoalMap, mapInLines, mapInRing, mapWidth } from './goalMap';

export interface PadPlace extends Place {
  /** The middle of the pad. */
  readonly pad: Point;
  /** 1 where "forward" for a white frog is to the right, -1 where the stream has turned back. */
  readonly flow: number;
  /** The pad's number, with its goal where there is no map of the goal. */
  readonly label: Rect;
}

export interface LeapLayout extends Layout {
  readonly kind: Arrangement['kind'];
  readonly places: readonly PadPlace[];
  /** The width of a pad. */
  readonly padSize: number;
  readonly horizon: number;
  /** Null where there is no room for one. */
  readonly goalMap: GoalMap | null;
  placeOf(spot: Spot): PadPlace;
}

const MARGIN = 6;
/** In a tall frame, a ring of at most this many pads leaves some room for the sky. */
const SMALL_RING = 12;
/** As shares of a pad's width: how far a frog reaches above its pad's middle and below it, and how wide it is. */
const FROG = { above: 0.72, below: 0.07, width: 0.86 };

/** The pads, with the room kept for the map of the goal: a strip below them, or a column to their left. */
function arrange({ start, width, ring }: LeapSetup, frame: Size): [pads: Arrangement, strip: number, column?: number] {
  const cells = start.length;
  const isRow = width === cells || width === 1;
  const above = (strip: number): Size => ({
    width: frame.width - 2 * MARGIN,
    height: frame.height - 2 * MARGIN - strip,
  });
  const stripFor = (lines: number, face: number): number => lines * face + 16;
  if (ring)
    return [asRing(cells, above(cells <= SMALL_RING && frame.height > frame.width ? frame.height * 0.13 : 0)), 0];
  const lineStrip = stripFor(1, frame.height > 300 ? FACE.most : 26);
  const line = isRow && asLine(cells, above(lineStrip));
  if (line) return [line, lineStrip];

  const padsAbove = (strip: number): Arrangement =>
    isRow ? asWinding(cells, above(strip)) : asGrid(cells, width, above(strip));
  const bare = padsAbove(0);
  if (mapInLines(bare, besideOf(bare, frame))) return [bare, 0];
  // The map gives way as the pads get crowded.
  for (const face of [26, 21, FACE.least + 1]) {
    const strip = stripFor(Math.round(extentOf(bare).height / bare.cell.height), face);
    const pads = padsAbove(strip);
    const isRoomy = sideOf(pads) >= LEAST_TARGET + face / 3 && extentOf(pads).height <= above(strip).height + 0.1;
    if (isRoomy && mapInLines(pads, stripOf(frame, strip))) return [pads, strip];
  }
  const column = mapWidth(width, FACE.least + 2) + MARGIN;
  const narrowed = asGrid(cells, width, { ...above(0), width: above(0).width - column });
  const fitsBeside = !isRow && extentOf(narrowed).width + column <= above(0).width + 0.1;
  if (fitsBeside && mapInLines(narrowed, besideOf(narrowed, frame, column))) return [narrowed, 0, column];
  return [bare, 0];
}

function stripOf({ width, height }: Size, strip: number): Rect {
  return { left: MARGIN, top: height - strip - 2, width: width - 2 * MARGIN, height: strip - 4 };
}

/** The free area to the left of the pads, which are centred in whatever the `column` leaves. */
function besideOf(pads: Arrangement, { width, height }: Size, column = 0): Rect {
  const free = (width + column - extentOf(pads).width) / 2;
  return { left: MARGIN, top: MARGIN, width: free - 2 * MARGIN, height: height / 2 };
}

export function layOutPond({ setup, spots }: LeapPuzzle, frame: Size): LeapLayout {
  const [pads, strip, column = 0] = arrange(setup, frame);
  const { kind, cell, centres, flows } = pads;
  const extent = extentOf(pads);
  // Pads that only just fit give up their margin, which is better than scrolling by a few pixels.
  const needs = (length: number, offered: number): number => (length > offered + 0.1 ? length + 2 * MARGIN : offered);
  const size = { width: needs(extent.width, frame.width), height: needs(extent.height + strip, frame.height) };
  const spare = size.height - extent.height - strip;
  const top = Math.max(spare / 2, MARGIN + (spare - 2 * MARGIN) * 0.78);
  const origin = { x: (size.width + column) / 2, y: top - extent.top };
  const goalMap =
    kind === 'ring'
      ? mapInRing(pads, { x: origin.x, y: top + extent.height / 2 })
      : mapInLines(pads, strip > 0 ? stripOf(size, strip) : besideOf(pads, size, column));

  const text = clamp(sideOf(pads) * 0.2, goalMap ? 14 : 17, 20);
  const tallest = cell.height * (kind === 'grid' ? 1 : 0.96) - text - 2;
  const padSize = Math.min(cell.width * 0.97, tallest / (FROG.above + FROG.below));

  const places = centres.map((centre, index): PadPlace => {
    const middle = { x: origin.x + centre.x, y: origin.y + centre.y };
    const { x } = middle;
    const y = middle.y + ((FROG.above - FROG.below) * padSize - text) / 2;
    const frog = { x, y: y - ((FROG.above - FROG.below) * padSize) / 2 };
    return {
      pad: { x, y },
      flow: flows[index],
      label: rectAround({ x, y: y + FROG.below * padSize + text / 2 }, text * (goalMap ? 1.45 : 2.2), text),
      box: rectAround(middle, cell.width, cell.height),
      body: rectAround(frog, FROG.width * padSize, (FROG.above + FROG.below) * padSize),
      exit: { x, y: y - padSize * 0.42 },
      entry: { x, y: y - Math.max(9, padSize * 0.2) },
    };
  });
  const labels = [...spots.map((spot) => places[spot].label), ...(goalMap ? [goalMap.plaque] : [])];
  const shore = { line: 0.3, grid: 0.3, winding: -0.1, ring: -0.1 }[kind];
  const horizon = clamp(top + shore * padSize, 0, size.height * 0.5);
  return {
    ...{ size, labels, kind, places, padSize, horizon, goalMap },
    isLoop: kind === 'ring',
    placeOf: (spot) => places[Number(spot)],
  };
}
