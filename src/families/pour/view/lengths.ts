import { formatAmount, UNIT } from '../amount';
import { commonFactor, type PourSetup } from '../setup';

/** The most characters that each vessel's amount can take. Room is kept for them, so that nothing shifts in play. */
export function longestAmounts(setup: PourSetup): number[] {
  const decimals = /\.\d+/.exec(formatAmount(commonFactor(setup)))?.[0].length ?? 0;
  return setup.vessels.map(({ capacity }) => String(Math.floor(capacity / UNIT)).length + decimals);
}

/** The width of each vessel's "amount/capacity", in ems. */
export function labelWidths(setup: PourSetup): number[] {
  return longestAmounts(setup).map(
    (length, vessel) => length * 0.6 + formatAmount(setup.vessels[vessel].capacity).length * 0.4 + 0.5,
  );
}
