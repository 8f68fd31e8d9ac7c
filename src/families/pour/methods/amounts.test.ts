import { expect, test } from 'vitest';
import { Questions } from '../../../worker/questions';
import { puzzleOf } from '../..';
import { UNIT } from '../rules/amount';
import { factorOfAmounts } from './amounts';

test.each([
  ['pour_10-7-3_10-0-0_any-5', 1],
  ['pour_10-6-4_10-0-0_any-5', 2],
  ['pour_9-4-2_6-0-0_any-3', 2],
  ['pour_9-6_0-0_any-3', 3],
])('the amounts of %s share the factor %i', async (id, factor) => {
  const { fewest } = await new Questions().firstSeen(id);
  expect(factorOfAmounts(puzzleOf(id).setup, [...fewest.keys()])).toBe(factor * UNIT);
});
