import { describe, expect, test } from 'vitest';
import { range } from '../core/numbers';
import { DIFFICULTIES } from '../core/recipe';
import { FAMILIES, familyOf, narratorFor, puzzleOf } from '../families';
import leapMethods from '../families/leap/methods';
import pourMethods from '../families/pour/methods';
import { finish } from '../solver/search';
import { EDO, FROGS } from '../testing/puzzles';
import { BANDS, familyIn, generate, isInBand } from './generator';
import { isWonByHabit } from './habit';
import { rate } from './rating';

const GOALS = {
  pour: /^(Divide|Measure|Measure exactly) \d+ /,
  leap: /^(Swap|Alternate|Gather|Put) /,
};
const BASIC = { pour: /^pour_[\d-]+_[\d-]+_(any)?[\d-]+$/, leap: /^leap_[ABo]+_[ABo]+$/ };
const ENOUGH = { pour: 100, leap: 40 };

const METHODS = { pour: pourMethods, leap: leapMethods };

const made = (wish, seed, known = []) =>
  finish(generate({ wish, seed: String(seed), known, last: known.at(-1) }, METHODS[familyIn(wish)]));
const kindOf = (puzzle) => familyOf(puzzle).recipes.kindOf(puzzle);

describe.each(FAMILIES.filter(({ recipes }) => recipes).map(({ name }) => name))('%s', (family) => {
  test.each(DIFFICULTIES)(
    '%s puzzles are many, lie in their band, defeat the habit unless easy, and vary their plain goals',
    (difficulty) => {
      const known = [];
      for (const seed of range(ENOUGH[family])) {
        const puzzle = made({ family, difficulty }, seed, known);
        const { goal } = narratorFor(puzzle, 'en');
        expect(known).not.toContain(puzzle.id);
        const rating = finish(rate(puzzle));
        expect(isInBand(rating, BANDS[difficulty]), puzzle.id).toBe(true);
        if (difficulty !== 'easy') expect(isWonByHabit(puzzle, rating.moves), puzzle.id).toBe(false);
        if (seed > 0 && seed < 15) expect(kindOf(puzzle), puzzle.id).not.toBe(kindOf(puzzleOf(known.at(-1))));
        expect(goal, puzzle.id).toMatch(GOALS[family]);
        if (difficulty === 'easy') expect(puzzle.id).toMatch(BASIC[family]);
        if (difficulty !== 'hard') expect(METHODS[family].waysOf(puzzle), puzzle.id).not.toEqual([]);
        known.push(puzzle.id);
      }
    },
  );

  test.each([EDO, FROGS])('a puzzle can be had after %s, whatever its family', (last) => {
    expect(made({ family, difficulty: 'easy' }, 1, [last]).family).toBe(family);
  });

  test.each(DIFFICULTIES)('what follows a %s puzzle is as hard, with another kind of goal', (difficulty) => {
    const first = made({ family, difficulty }, 1);
    const another = made({ like: first.id }, 1);
    expect(kindOf(another)).not.toBe(kindOf(first));
    expect(another.family).toBe(family);
    expect(isInBand(finish(rate(another)), BANDS[difficulty])).toBe(true);
  });
});

test('a puzzle beyond the bands is followed by a hard one', () => {
  expect(isInBand(finish(rate(made({ like: EDO }, 1))), BANDS.hard)).toBe(true);
});
