import { clamp, sum } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import { type Layout, type Place, RULE_BUTTON } from '../../../ui/board/view';
import type { Point, Rect, Size } from '../../../ui/geometry';
import type { PourPuzzle } from '../rules/puzzle';
import { DRINKERS_RULE } from './drinkersRule';
import { plaqueLines, TAG_EXTRA, writingsOf } from './lengths';
import { entryDepth, type Shape } from './shape';
import { MARGINS, shelve, sizeOf, tallestOf } from './shelving';

/** A spot's place on a shelf. `foot` is the middle of what stands there. */
export interface Stand extends Place, Size {
  readonly foot: Point;
  /** The underside of the shelf above it, or the top of the frame. */
  readonly ceiling: number;
  /** Its amount and goal, on the shelf's front. */
  readonly label: Rect;
}

export interface PourLayout extends Layout {
  readonly shapes: readonly Shape[];
  /** The height of each shelf's top, and of the front on which the amounts are written. */
  readonly shelves: readonly number[];
  readonly front: number;
  readonly font: number;
  /** Each capacity is written under its amount. */
  readonly isStacked: boolean;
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
  const hasDrinkers = puzzle.setup.vessels.some((vessel) => vessel.drinker);
  const ruleBox = { ...RULE_BUTTON, left: width - RULE_BUTTON.width - 6, top: 4 };
  const rules = hasDrinkers ? [{ rule: DRINKERS_RULE, box: ruleBox }] : [];
  const plaqueWidth = (hasDrinkers ? ruleBox.left : width) - 12;
  const plaqueCurtain = hasPlaque ? Math.max(34, 14 + 16 * plaqueLines(puzzle.setup, plaqueWidth)) : 20;
  const curtain = Math.max(plaqueCurtain, hasDrinkers ? RULE_BUTTON.height : 0, clamp(frame.height * 0.2 - 32, 0, 72));
  const plaque = hasPlaque ? { left: 6, top: 4, width: plaqueWidth, height: curtain - 5 } : null;
  const { rows, shapes, front, font, isStacked, gap, spareHeight, labelOf, slotOf } = shelve(puzzle, {
    width,
    height: frame.height - curtain,
  });
  const size = { width, height: frame.height + Math.max(0, -spareHeight) };
  const headroom = (size.height - curtain - sum(rows.map((row) => tallestOf(row, shapes) + front))) / rows.length;

  const paddings = rows.map((row) => Math.min((width - MARGINS - sum(row.map(slotOf))) / row.length, 64));
  const goalWidths = writingsOf(puzzle.setup).map((writing) => writing.goalWidth);
  const tagOf = (spot: Spot, tags: PourLayout['tags']): number =>
    typeof spot === 'number' && goalWidths[spot] > 0 ? goalWidths[spot] + TAG_EXTRA[tags] : 0;
  const tags =
    (['both', 'word'] as const).find((tried) =>
      rows.every((row, shelf) => row.every((spot) => tagOf(spot, tried) + gap <= slotOf(spot) + paddings[shelf])),
    ) ?? 'sign';

  const stands = new Map<Spot, Stand>();
  let ceiling = 0;
  const shelves = rows.map((row, index) => {
    const top = Math.max(ceiling, curtain + 4);
    const shelf = Math.max(ceiling, curtain) + headroom + tallestOf(row, shapes);
    let left = (width - sum(row.map(slotOf)) - paddings[index] * row.length) / 2;
    for (const spot of row) {
      const slot = { left, top, width: slotOf(spot) + paddings[index], height: shelf - top };
      const labelWidth = Math.max(labelOf(spot), tagOf(spot, tags));
      stands.set(spot, { ...standIn(slot, sizeOf(spot, shapes), labelWidth, front), ceiling });
      left += slot.width;
    }
    ceiling = shelf + front;
    return shelf;
  });
  const labels = [
    ...[...stands.values()].map((stand) => stand.label),
    ...(plaque ? [plaque] : []),
    ...rules.map(({ box }) => box),
  ];
  const placeOf = (spot: Spot): Stand => stands.get(spot) as Stand;
  return { size, labels, rules, shapes, shelves, front, font, isStacked, tags, curtain, plaque, placeOf };
}

/** `slot` reaches from the shelf up to whatever is above it. */
function standIn(slot: Rect, { width, height }: Size, labelWidth: number, front: number): Omit<Stand, 'ceiling'> {
  const foot = { x: slot.left + slot.width / 2, y: slot.top + slot.height };
  const top = Math.max(slot.top, foot.y - height - 28);
  return {
    ...{ width, height, foot },
    box: { left: slot.left, top, width: slot.width, height: foot.y + front - top },
    body: { left: foot.x - width / 2, top: foot.y - height, width, height },
    label: { left: foot.x - labelWidth / 2, top: foot.y + 8, width: labelWidth, height: front - 10 },
    // Arrows keep near the rim, and arrive below where others leave.
    exit: { x: foot.x, y: foot.y - height + 1 },
    entry: { x: foot.x, y: foot.y - height + entryDepth(height) },
  };
}
