import type { RatedMove } from '../../core/answer';
import type { Spot } from '../../core/puzzle';
import { distance, overlap, type Point, type Rect, rectAround } from '../geometry';
import { courseOf } from './course';
import type { Layout } from './view';

/** With more moves than this, the arrows would hide each other. */
const MOST_ARROWS = 4;
export const BADGE = { width: 28, height: 22 };
/** From a badge's middle to another arrow. Beyond this, the middle of its own arrow is the best place. */
const ENOUGH_CLEARANCE = 36;

export interface CoachMark extends RatedMove {
  /** The middle of the badge that gives the move's cost. */
  readonly badge: Point;
}

const RANKS = { worse: Number.MAX_SAFE_INTEGER, dead: Number.MAX_VALUE };
const rankOf = ({ cost }: RatedMove): number => (typeof cost === 'number' ? cost : RANKS[cost]);

/** Every move of the piece in the hand. With none in the hand, all the moves if they are few, or each piece's best. */
function movesToDraw(costs: readonly RatedMove[], held: Spot | null): RatedMove[] {
  const ranked = costs.toSorted((one, other) => rankOf(one) - rankOf(other));
  if (held !== null) return ranked.filter(({ move }) => move.from === held);
  if (ranked.length <= MOST_ARROWS) return ranked;
  const isBestOfPiece = (rated: RatedMove): boolean =>
    rated === ranked.find(({ move }) => move.from === rated.move.from);
  return ranked.filter(isBestOfPiece).slice(0, MOST_ARROWS);
}

/**
 * The moves that the coach draws, the best first. Each badge covers no other writing, and keeps away from the other
 * arrows, so that it is plain whose it is.
 */
export function coachMarks(layout: Layout, costs: readonly RatedMove[], held: Spot | null): CoachMark[] {
  const taken = [...layout.labels];
  const rectAt = (point: Point): Rect => rectAround(point, BADGE.width, BADGE.height);
  const moves = movesToDraw(costs, held);
  const lines = moves.map(({ move }) => courseOf(layout, move).line);
  return moves.map((rated, index) => {
    const others = lines.toSpliced(index, 1).flat();
    const meritOf = (place: Point, step: number, { length }: readonly Point[]): number => {
      if (taken.some((rect) => overlap(rect, rectAt(place)))) return -Infinity;
      const clearance = Math.min(ENOUGH_CLEARANCE, ...others.map((point) => distance(point, place)));
      return clearance - Math.abs(step / length - 0.5);
    };
    // The last steps of a line are left bare, so that its head shows.
    const places = lines[index].slice(0, Math.max(1, lines[index].length - 4));
    const merits = places.map(meritOf);
    const badge = places[merits.indexOf(Math.max(...merits))];
    taken.push(rectAt(badge));
    return { ...rated, badge };
  });
}
