import { range } from '../../../core/numbers';
import { LEAST_TARGET } from '../../../ui/board/view';
import type { Rect, Size } from '../../../ui/geometry';
import type { LeapSetup } from '../rules/setup';
import { type Arrangement, asGrid, asLine, asRing, asSlant, asWinding, extentOf, sideOf } from './arrangement';
import { FACE, mapInLines, mapWidth } from './goalMap';

/** The pads, with the room kept for the map of the goal: a strip below them, or a column to their left. */
export interface Fitting {
  readonly pads: Arrangement;
  readonly strip: number;
  readonly column: number;
  readonly hasMap: boolean;
}

export const MARGIN = 6;
/** In a tall frame, a ring of at most this many pads leaves some room for the sky. */
const SMALL_RING = 12;
/** The share of a frame's height that is kept for the sky, where the pads can spare it. */
const SKY = 0.13;
/** How much larger a winding row's cells must come out for another line to be worth it, and for losing the map. */
const LINE_COST = 0.9;
const NO_MAP_COST = 0.75;

export function stripOf({ width, height }: Size, strip: number): Rect {
  return { left: MARGIN, top: height - strip - 2, width: width - 2 * MARGIN, height: strip - 4 };
}

/** The free area to the left of the pads, which are centred in whatever the `column` leaves. */
export function besideOf(pads: Arrangement, { width, height }: Size, column = 0): Rect {
  const free = (width + column - extentOf(pads).width) / 2;
  return { left: MARGIN, top: MARGIN, width: free - 2 * MARGIN, height: height / 2 };
}

function areaIn({ width, height }: Size, lessHeight = 0, lessWidth = 0): Size {
  return { width: width - 2 * MARGIN - lessWidth, height: height - 2 * MARGIN - lessHeight };
}

const stripFor = (lines: number, face: number): number => lines * face + 16;
const linesOf = (pads: Arrangement): number => Math.round(extentOf(pads).height / pads.cell.height);

/** Puts the map beside or below pads that stand in lines, whichever leaves them larger. Crowded pads do without. */
function withMap(arrange: (area: Size) => Arrangement, frame: Size): Fitting {
  const bare = arrange(areaIn(frame));
  function below(face: number): Fitting {
    const strip = stripFor(linesOf(bare), face);
    const pads = arrange(areaIn(frame, strip));
    const isRoomy =
      sideOf(pads) >= LEAST_TARGET + face / 3 && extentOf(pads).height <= areaIn(frame, strip).height + 0.1;
    return { pads, strip, column: 0, hasMap: isRoomy && mapInLines(pads, stripOf(frame, strip)) !== null };
  }
  function beside(column: number): Fitting {
    const pads = arrange(areaIn(frame, 0, column));
    const fits = extentOf(pads).width <= areaIn(frame, 0, column).width + 0.1;
    return { pads, strip: 0, column, hasMap: fits && mapInLines(pads, besideOf(pads, frame, column)) !== null };
  }
  const column = mapWidth(Math.round(extentOf(bare).width / bare.cell.width), FACE.least + 2) + MARGIN;
  const inStrip = [21, FACE.least + 1].map(below).find(({ hasMap }) => hasMap) ?? [];
  const [best] = [beside(0), inStrip, beside(column)]
    .flat()
    .filter(({ hasMap }) => hasMap)
    .sort((one, other) => sideOf(other.pads) - sideOf(one.pads));
  return best ?? { pads: bare, strip: 0, column: 0, hasMap: false };
}

/** Tries every length of line. If none fits the frame, the longest is taken. */
function winding(cells: number, frame: Size): Fitting {
  const most = Math.max(1, Math.floor(areaIn(frame).width / LEAST_TARGET));
  const meritOf = ({ pads, hasMap }: Fitting): number =>
    extentOf(pads).height > frame.height
      ? -linesOf(pads)
      : sideOf(pads) * LINE_COST ** linesOf(pads) * (hasMap ? 1 : NO_MAP_COST);
  return range(most)
    .map((less) => withMap((area) => asWinding(cells, most - less, area), frame))
    .reduce((best, other) => (meritOf(other) > meritOf(best) ? other : best));
}

export function fitPads({ start: { length: cells }, width, ring }: LeapSetup, frame: Size): Fitting {
  const sky = frame.height * SKY;
  const plain = { strip: 0, column: 0, hasMap: true };
  if (ring)
    return {
      ...plain,
      pads: asRing(cells, areaIn(frame, cells <= SMALL_RING && frame.height > frame.width ? sky : 0)),
    };
  if (width > 1 && width < cells) return withMap((area) => asGrid(cells, width, area), frame);

  const strip = stripFor(1, frame.height > 300 ? FACE.most : 26);
  const level = asLine(cells, areaIn(frame, strip));
  const slant = asSlant(cells, areaIn(frame, sky), level) ?? asSlant(cells, areaIn(frame), level);
  if (slant) return { ...plain, pads: slant };
  return level ? { ...plain, pads: level, strip } : winding(cells, frame);
}
