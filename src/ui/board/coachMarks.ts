import type { RatedMove } from '../../core/answer';
import type { Spot } from '../../core/puzzle';
import { overlap, type Point, type Rect, rectAround } from '../geometry';
import { courseOf } from './course';
import type { Layout } from './view';

/** With more moves than this, the arrows would hide each other. */
const MOST_ARROWS = 4;
export const BADGE = { width: 28, height: 22 };
/** Where along its arrow a badge may sit, as shares of the arrow's length. The first that is free is taken. */
const BADGE_PLACES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0];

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

/** The moves that the coach draws, the best first, each with a place for its badge that covers no other writing. */
export function coachMarks(layout: Layout, costs: readonly RatedMove[], held: Spot | null): CoachMark[] {
  const taken = [...layout.labels];
  const rectAt = (point: Point): Rect => rectAround(point, BADGE.width, BADGE.height);
  return movesToDraw(costs, held).map((rated) => {
    const { line } = courseOf(layout, rated.move);
    // Arrows that fan out from one piece are easiest to tell apart near their heads.
    const shares = held === null ? BADGE_PLACES : [0.85, ...BADGE_PLACES];
    const places = shares.map((share) => line[Math.floor(share * (line.length - 1))]);
    const badge = places.find((place) => !taken.some((rect) => overlap(rect, rectAt(place)))) ?? places[0];
    taken.push(rectAt(badge));
    return { ...rated, badge };
  });
}
