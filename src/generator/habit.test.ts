import { expect, test } from 'vitest';
import { range } from '../core/numbers';
import { puzzleOf } from '../families';
import { FROGS, TEN } from '../testing/puzzles';
import { isWonByHabit } from './habit';

test.each([
  [TEN, 9],
  [FROGS, 15],
  ['pour_3-7_0-0_any-6_tap_drain', 14],
  ['pour_10-7-4_10-0-0_any-9', 15],
  ['leap_BABAABo_BBBoAAA', undefined],
])('the habit wins %s in %s', (id, moves) => {
  expect(range(40).find((most) => isWonByHabit(puzzleOf(id), most))).toBe(moves);
});
