import type { FirstSeen } from '../../../core/method';
import { gcd } from '../../../core/numbers';
import { UNIT } from '../rules/amount';
import { formatPourId } from '../rules/notation';
import type { PourSetup } from '../rules/setup';
import { commonFactor } from '../rules/setup';

/** What a person would count these amounts in: whole units, unless the puzzle itself has fractions. */
export function countingStep(setup: PourSetup): number {
  return gcd(commonFactor(setup), UNIT);
}

/** What the possible amounts are multiples of. It passes the sizes' own factor where a vessel can never be filled. */
export function factorOfAmounts(setup: PourSetup, firstSeen: FirstSeen | undefined): number {
  return (firstSeen?.complete && [...firstSeen.fewest.keys()].reduce(gcd, 0)) || commonFactor(setup);
}

/** The same vessels, with one amount to be measured in any of them. */
export function measuringId(setup: PourSetup, amount: number): string {
  return formatPourId({ ...setup, goal: { kind: 'any', amounts: [amount] } });
}
