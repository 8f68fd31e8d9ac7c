import { expect, test } from 'vitest';
import { narratorFor, puzzleOf } from '.';

test.each([
  ['pour_10-7-3_10-0-0_5-5-0', 'Divide 10 into 2 shares of 5.'],
  ['pour_10-10-7_10-0-0_5-0-5', 'End with 5 in the first 10 and 5 in the 7.'],
  ['pour_10-10-7_10-0-0_any-5-5', 'Divide 10 into 2 shares of 5.'],
  ['pour_12-5-3-d4-d4-d4_12-0-0-0-0-0_0-0-0-4-4-4', 'Divide 12 into 3 shares of 4.'],
])('the goal of %s says where the shares stand, if there is a choice', (id, goal) => {
  expect(narratorFor(puzzleOf(id), 'en').goal).toBe(goal);
});
