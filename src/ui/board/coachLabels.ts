import type { Cost, RatedMove } from '../../core/answer';
import type { Spot } from '../../core/puzzle';
import type { Layout } from './view';

/** The height of one label with its gap, and the width that one needs to name a destination. */
export const COACH_LINE = 19;
const NAMING_WIDTH = 46;

export interface CoachLabel {
  readonly cost: Cost;
  /** Null where there is no need or no room to say. */
  readonly to: Spot | null;
}

const RANKS = { worse: Number.MAX_SAFE_INTEGER, dead: Number.MAX_VALUE };
const rankOf = ({ cost }: RatedMove): number => (typeof cost === 'number' ? cost : RANKS[cost]);

/**
 * What the coach writes on each spot's perch. With a piece in the hand, each destination bears its cost. Otherwise
 * each piece lists its moves or, if any list would not fit, shows just the best of them.
 */
export function coachLabels(layout: Layout, costs: readonly RatedMove[], held: Spot | null): Map<Spot, CoachLabel[]> {
  const movesFrom = (spot: Spot): RatedMove[] => costs.filter(({ move }) => move.from === spot);
  if (held !== null) return new Map(movesFrom(held).map(({ move, cost }) => [move.to, [{ cost, to: null }]]));

  const sources = [...new Set(costs.map(({ move }) => move.from))];
  const canName = sources.every((spot) => layout.placeOf(spot).perch.width >= NAMING_WIDTH);
  const canList =
    canName && sources.every((spot) => movesFrom(spot).length * COACH_LINE <= layout.placeOf(spot).perch.height);
  return new Map(
    sources.map((spot) => {
      const ways = movesFrom(spot);
      const shown = canList ? ways : ways.sort((one, other) => rankOf(one) - rankOf(other)).slice(0, 1);
      return [spot, shown.map(({ move, cost }) => ({ cost, to: canName ? move.to : null }))];
    }),
  );
}
