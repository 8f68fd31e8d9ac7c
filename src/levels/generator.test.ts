import { describe, expect, test } from 'vitest';
import { DIFFICULTIES } from '../core/engine';
import { FAMILIES } from '../core/family';
import { range } from '../core/numbers';
import { puzzleOf } from '../families';
import { finish } from '../solver/search';
import { solved } from '../testing/puzzles';
import { dailyOrder, localDate } from './daily';
import { BANDS, generate, rate } from './generator';

describe.each(FAMILIES)('%s', (family) => {
  test.each(DIFFICULTIES)('200 %s puzzles lie in their band, and at least 150 differ', (difficulty) => {
    const ids = range(200).map((seed) => finish(generate(family, difficulty, String(seed))).id);
    expect(new Set(ids).size).toBeGreaterThanOrEqual(150);
    for (const id of ids) {
      const rating = finish(rate(solved(puzzleOf(id)).guide));
      for (const [measure, [least, most]] of Object.entries(BANDS[difficulty])) {
        expect(rating[measure], id).toBeGreaterThanOrEqual(least);
        expect(rating[measure], id).toBeLessThanOrEqual(most);
      }
    }
  });
});

test('the daily puzzle depends on the local date alone, and the families alternate', () => {
  const daily = (...when) => {
    const { family, difficulty, seed } = dailyOrder(localDate(new Date(...when)));
    return finish(generate(family, difficulty, seed)).id;
  };
  expect(daily(2026, 11, 31, 0, 1)).toBe(daily(2026, 11, 31, 23, 59));
  // Pinned: players on different releases must get the same puzzle.
  expect([daily(2026, 11, 31), daily(2027, 0, 1)]).toMatchInlineSnapshot(`
    [
      "pour_15-9-2_0-0-0_any-1-9_tap_drain",
      "leap_BoBA-BBBA_ABAB-BBBo_back",
    ]
  `);
});
