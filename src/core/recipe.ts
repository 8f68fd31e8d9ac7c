import type { Puzzle } from './puzzle';
import type { Random } from './random';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** Sets one kind of goal, such as equal shares, on a random board. The puzzle may be trivial, or impossible. */
export type Recipe = (random: Random) => Puzzle;

/** What a family gives the generator. The easy recipes use only its basic rules. */
export type Recipes = Readonly<Record<Difficulty, readonly Recipe[]>>;
