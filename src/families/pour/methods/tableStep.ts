import { gcd } from '../../../core/numbers';
import { UNIT } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';
import { commonFactor, wantedAmounts } from '../rules/setup';
import { directionsOf } from './cycle';

/** A longer side than this is too fine to draw. */
const MOST_STEPS = 32;

/** The amount between neighbouring points of the billiard table. Null for a puzzle that has none. */
export function tableStep(puzzle: PourPuzzle): number | null {
  const { setup } = puzzle;
  const [cycle] = directionsOf(puzzle);
  if (!cycle || (setup.drain && !setup.tap)) return null;
  const width = setup.vessels[cycle.spots[1]].capacity;
  // Whole units where they fit, so that a common factor shows as points that the ball never visits.
  const coarsest = wantedAmounts(setup.goal).reduce(gcd, commonFactor(setup));
  return [gcd(coarsest, UNIT), coarsest].find((step) => width / step <= MOST_STEPS) ?? null;
}
