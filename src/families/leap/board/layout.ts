import { clamp } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import { type Layout, LEAST_TARGET, type Place, RULE_BUTTON } from '../../../ui/board/view';
import { between, distance, overlap, type Point, type Rect, rectAround, type Size } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules/puzzle';
import type { LeapSetup } from '../rules/setup';
import { type Arrangement, extentOf, sideOf } from './arrangement';
import { besideOf, fitPads, MARGIN, stripOf } from './fitting';
import { type GoalMap, mapInLines, mapInRing, mapOnSlant } from './goalMap';
import { rulesOf } from './specialRules';

export interface PadPlace extends Place {
  /** The middle of the pad. */
  readonly pad: Point;
  /** 1 where "forward" for a white frog is to the right, -1 where the stream has turned back. */
  readonly flow: number;
  /** For the pad's number and tick, with its goal where there is no map of the goal. */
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

/** As shares of a pad's width: how far a frog reaches above its pad's middle and below it, and how wide it is. */
const FROG = { above: 0.72, below: 0.07, width: 0.86 };
/** A sky any lower is left out, and the water fills the frame. */
const LEAST_SKY = 20;

/** `reserved` is a band at the top that the pads leave free. */
function layOutPads(setup: LeapSetup, frame: Size, reserved: number): Omit<LeapLayout, 'labels'> {
  const { pads, strip, column } = fitPads(setup, { ...frame, height: frame.height - reserved });
  const { kind, cell, centres, flows } = pads;
  const extent = extentOf(pads);
  // Pads that only just fit give up their margin, which is better than scrolling by a few pixels.
  const needs = (length: number, offered: number): number => (length > offered + 0.1 ? length + 2 * MARGIN : offered);
  const size = {
    width: needs(extent.width, frame.width),
    height: needs(reserved + extent.height + strip, frame.height),
  };
  const spare = size.height - reserved - extent.height - strip;
  const top = reserved + Math.max(spare / 2, MARGIN + (spare - 2 * MARGIN) * (kind === 'winding' ? 0.6 : 0.8));
  const origin = { x: (size.width + column) / 2, y: top - extent.top };

  function goalMapOf(): GoalMap | null {
    if (kind === 'ring') return mapInRing(pads, { x: origin.x, y: top + extent.height / 2 });
    if (kind !== 'slant') return mapInLines(pads, strip > 0 ? stripOf(size, strip) : besideOf(pads, size, column));
    const cells = centres.map(({ x, y }) => rectAround({ x: origin.x + x, y: origin.y + y }, cell.width, cell.height));
    return mapOnSlant(pads, { x: MARGIN, y: size.height - MARGIN }, cells);
  }
  const goalMap = goalMapOf();

  const text = clamp(sideOf(pads) * 0.2, goalMap ? 14 : 17, 20);
  const tallest = cell.height * (kind === 'grid' || kind === 'slant' ? 1 : 0.96) - text - 2;
  const padSize = Math.min(cell.width * 0.97, tallest / (FROG.above + FROG.below));
  const labelWidth = text * (goalMap ? 1.45 : 2.2);
  const step = kind === 'slant' ? Math.max(LEAST_TARGET, distance(centres[0], centres[1])) : null;

  const places = centres.map((centre, index): PadPlace => {
    const middle = { x: origin.x + centre.x, y: origin.y + centre.y };
    const { x } = middle;
    const y = middle.y + ((FROG.above - FROG.below) * padSize - text) / 2;
    const frog = { x, y: y - ((FROG.above - FROG.below) * padSize) / 2 };
    // On the slant, the next frog sits in front of a pad's right side.
    const labelX = step ? x - Math.min(padSize * 0.22, (cell.width - labelWidth) / 2) : x;
    return {
      pad: { x, y },
      flow: flows[index],
      label: rectAround({ x: labelX, y: y + FROG.below * padSize + text / 2 }, labelWidth, text),
      box: step ? rectAround(between(middle, frog, 0.5), step, step) : rectAround(middle, cell.width, cell.height),
      body: rectAround(frog, FROG.width * padSize, (FROG.above + FROG.below) * padSize),
      landing: rectAround({ x, y }, padSize * 0.96, padSize * 0.38),
      exit: { x, y: y - padSize * 0.42 },
      entry: { x, y: y - Math.max(9, padSize * 0.12) },
    };
  });
  // A frog in a single row may stand against the sky, but every frog of a pond is on the water.
  const shore = { line: 0.3, slant: 0.3, grid: 0, winding: -0.1, ring: -0.1 }[kind];
  const sky = Math.min(top + shore * padSize, size.height * (kind === 'line' ? 0.5 : 0.24));
  return {
    ...{ size, kind, places, padSize, goalMap },
    horizon: sky < LEAST_SKY ? 0 : sky,
    isLoop: kind === 'ring',
    isSlanted: kind === 'slant',
    placeOf: (spot) => places[Number(spot)],
  };
}

/** The pictures of special rules go in the upper right corner, on the water if it is open. If a pad is in the way, the pads make room. */
export function layOutPond(puzzle: LeapPuzzle, frame: Size, reserved = 0): LeapLayout {
  const layout = layOutPads(puzzle.setup, frame, reserved);
  const places = puzzle.spots.map(layout.placeOf);
  const written = [...places.map(({ label }) => label), ...(layout.goalMap ? [layout.goalMap.plaque] : [])];
  const taken = [...written, ...places.flatMap(({ box, body }) => [box, body])];
  const [across, down] = [RULE_BUTTON.width + 4, RULE_BUTTON.height + 4];
  const right = layout.size.width - MARGIN - RULE_BUTTON.width;
  const special = rulesOf(puzzle.setup);
  const inSky = special.map((rule, nth) => ({
    rule,
    box: { ...RULE_BUTTON, left: right - (special.length - 1 - nth) * across, top: MARGIN },
  }));
  const onWater = special.map((rule, nth) => ({
    rule,
    box: { ...RULE_BUTTON, left: right, top: layout.horizon + 20 + nth * down },
  }));
  const rules = (layout.isSlanted ? [onWater, inSky] : [inSky]).find(
    (tried) => !tried.some(({ box }) => taken.some((rect) => overlap(rect, box))),
  );
  if (!rules) return layOutPond(puzzle, frame, reserved + RULE_BUTTON.height / 2 + MARGIN);
  return { ...layout, rules, labels: [...written, ...rules.map(({ box }) => box)] };
}
