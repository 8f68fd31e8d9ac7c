import { gcd } from '../../../core/numbers';
import { commonFactor, type PourSetup } from '../rules/setup';

/**
 * What every amount that can turn up is a multiple of. Given the list of them `all`, it may find a larger factor than
 * the sizes have in common, since a vessel that can never be filled measures nothing.
 */
export function factorOfAmounts(setup: PourSetup, all: readonly number[] = []): number {
  return all.reduce(gcd, 0) || commonFactor(setup);
}
