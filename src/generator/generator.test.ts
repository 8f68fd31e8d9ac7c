import { describe, expect, test } from 'vitest';
import { range } from '../core/numbers';
import { DIFFICULTIES } from '../core/recipe';
import { FAMILIES, narratorFor } from '../families';
import leapMethods from '../families/leap/methods';
import pourMethods from '../families/pour/methods';
import { finish } from '../solver/search';
import { EDO } from '../testing/puzzles';
import { BANDS, familyIn, generate, isInBand } from './generator';
import { rate } from './rating';

const GOALS = {
  pour: /^(Divide|Measure exactly) \d+ /,
  leap: /^(Swap|Alternate|Gather|Put) /,
};
const BASIC = { pour: /^pour_[\d-]+_[\d-]+_(any)?[\d-]+$/, leap: /^leap_[ABo]+_[ABo]+$/ };
const ENOUGH = { pour: 100, leap: 40 };

const METHODS = { pour: pourMethods, leap: leapMethods };

const made = (wish, seed, known = []) => finish(generate({ wish, seed: String(seed), known }, METHODS[familyIn(wish)]));

describe.each(FAMILIES.map(({ name }) => name))('%s', (family) => {
  test.each(DIFFICULTIES)(
    '%s puzzles are many, lie in their band, and have plain goals',
    (difficulty) => {
      const known = [];
      const kinds = new Set();
      for (const seed of range(ENOUGH[family])) {
        const puzzle = made({ family, difficulty }, seed, known);
        const { goal } = narratorFor(puzzle, 'en');
        expect(known).not.toContain(puzzle.id);
        expect(isInBand(finish(rate(puzzle)), BANDS[difficulty]), puzzle.id).toBe(true);
        expect(goal, puzzle.id).toMatch(GOALS[family]);
        if (difficulty === 'easy') expect(puzzle.id).toMatch(BASIC[family]);
        if (difficulty !== 'hard') expect(METHODS[family].waysOf(puzzle), puzzle.id).not.toEqual([]);
        known.push(puzzle.id);
        kinds.add(goal.replace(/^(Divide) \d+ into (\d).*|^(\w+).*/, '$1$2$3'));
      }
      expect(kinds.size).toBeGreaterThanOrEqual(2);
    },
    30_000,
  );

  test.each(DIFFICULTIES)('what follows a %s puzzle is another of its kind', (difficulty) => {
    const first = made({ family, difficulty }, 1);
    const another = made({ like: first.id }, 1);
    expect(another.id).not.toBe(first.id);
    expect(another.family).toBe(family);
    expect(isInBand(finish(rate(another)), BANDS[difficulty])).toBe(true);
  });
});

test('a puzzle beyond the bands is followed by a hard one', () => {
  expect(isInBand(finish(rate(made({ like: EDO }, 1))), BANDS.hard)).toBe(true);
});
