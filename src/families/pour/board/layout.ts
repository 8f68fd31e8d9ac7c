import { clamp, sum } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import type { Layout, Place } from '../../../ui/board/view';
import type { Point, Rect, Size } from '../../../ui/geometry';
import type { PourPuzzle } from '../rules/puzzle';
import { plaqueLines, TAG_EXTRA, writingsOf } from './lengths';
import type { Shape } from './shape';
import { GAP, shelve, sizeOf, tallestOf } from './shelving';

/** A spot's place on a shelf. `foot` is the middle of what stands there. */
export interface Stand extends Place, Size {
  readonly foot: Point;
  /** Its amount and goal, on the shelf's front. */
  readonly label: Rect;
}

export interface PourLayout extends Layout {
  readonly shapes: readonly Shape[];
  /** The height of each shelf's top, and of the front on which the amounts are written. */
  readonly shelves: readonly number[];
  readonly front: number;
  readonly font: number;
  /** How much the goal tags have room to say. */
  readonly tags: keyof typeof TAG_EXTRA;
  readonly curtain: number;
  /** Where a goal that names no vessel hangs. */
  readonly plaque: Rect | null;
  placeOf(spot: Spot): Stand;
}

export function layOutShop(puzzle: PourPuzzle, frame: Size): PourLayout {
  const { width } = frame;
  const hasPlaque = puzzle.setup.goal.kind !== 'each';
  const leastCurtain = hasPlaque ? Math.max(34, 14 + 16 * plaqueLines(puzzle.setup, width)) : 20;
  const curtain = Math.max(leastCurtain, clamp(frame.height * 0.2 - 32, 0, 72));
  const plaque = hasPlaque ? { left: 6, top: 4, width: width - 12, height: curtain - 5 } : null;
  const { rows, shapes, front, font, spareHeight, labelOf, slotOf } = shelve(puzzle, {
    width,
    height: frame.height - curtain,
  });
  const size = { width, height: frame.height + Math.max(0, -spareHeight) };
  const headroom = (size.height - curtain - sum(rows.map((row) => tallestOf(row, shapes) + front))) / rows.length;

  const paddings = rows.map((row) => Math.min((width - GAP - sum(row.map(slotOf))) / row.length, 64));
  const goalWidths = writingsOf(puzzle.setup).map((writing) => writing.goalWidth);
  const tagOf = (spot: Spot, tags: PourLayout['tags']): number =>
    typeof spot === 'number' && goalWidths[spot] > 0 ? goalWidths[spot] + TAG_EXTRA[tags] : 0;
  const tags =
    (['both', 'word'] as const).find((tried) =>
      rows.every((row, shelf) => row.every((spot) => tagOf(spot, tried) + GAP <= slotOf(spot) + paddings[shelf])),
    ) ?? 'sign';

  const stands = new Map<Spot, Stand>();
  let ceiling = curtain;
  const shelves = rows.map((row, index) => {
    const shelf = ceiling + headroom + tallestOf(row, shapes);
    let left = (width - sum(row.map(slotOf)) - paddings[index] * row.length) / 2;
    for (const spot of row) {
      const slot = { left, top: ceiling, width: slotOf(spot) + paddings[index], height: shelf - ceiling };
      stands.set(spot, standIn(slot, sizeOf(spot, shapes), Math.max(labelOf(spot), tagOf(spot, tags)), front));
      left += slot.width;
    }
    ceiling = shelf + front;
    return shelf;
  });
  const labels = [...[...stands.values()].map((stand) => stand.label), ...(plaque ? [plaque] : [])];
  const placeOf = (spot: Spot): Stand => stands.get(spot) as Stand;
  return { size, labels, shapes, shelves, front, font, tags, curtain, plaque, placeOf };
}

/** `slot` reaches from the shelf up to whatever is above it. */
function standIn(slot: Rect, { width, height }: Size, labelWidth: number, front: number): Stand {
  const foot = { x: slot.left + slot.width / 2, y: slot.top + slot.height };
  const top = Math.max(slot.top, foot.y - height - 28);
  return {
    ...{ width, height, foot },
    box: { left: slot.left, top, width: slot.width, height: foot.y + front - top },
    body: { left: foot.x - width / 2, top: foot.y - height, width, height },
    label: { left: foot.x - labelWidth / 2, top: foot.y + 8, width: labelWidth, height: front - 10 },
    exit: { x: foot.x, y: foot.y - height * 0.72 },
    entry: { x: foot.x, y: foot.y - height * 0.78 },
  };
}
