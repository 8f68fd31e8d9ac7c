import type { Methods } from '../core/method';
import type { Puzzle } from '../core/puzzle';
import { Random } from '../core/random';
import { DIFFICULTIES, type Difficulty } from '../core/recipe';
import { familyOf, puzzleOf } from '../families';
import { type Search, within } from '../solver/search';
import { isWonByHabit } from './habit';
import { type Rating, rate } from './rating';

/** A puzzle of a family and a difficulty, or one to follow the puzzle with this id. */
export type Wish = { readonly family: string; readonly difficulty: Difficulty } | { readonly like: string };

export interface Order {
  readonly wish: Wish;
  readonly seed: string;
  /** Ids to pass over, for as long as others can be found. */
  readonly known: readonly string[];
  /** The id of the puzzle that came before, in any family. Its kind of goal is not set again at once. */
  readonly last?: string;
}

type Band = Record<keyof Rating, readonly [least: number, below: number]>;

export const BANDS: Record<Difficulty, Band> = {
  easy: { moves: [4, 10], effort: [3, 8] },
  medium: { moves: [7, 17], effort: [8, 20] },
  hard: { moves: [11, 25], effort: [20, 45] },
};

/** A recipe gets many tries in a row, or the goals that most often fit a band would crowd out the rest. */
const TRIES_PER_RECIPE = 40;
/** A player may use up a kind of goal, and then every new puzzle. The wish for each gives way in that order. */
const TRIES_FOR_ANOTHER_KIND = 800;
const TRIES_FOR_A_NEW_ONE = 2000;
const MOST_TRIES = 5000;
/** A puzzle that takes a longer search to rate counts as hard. */
const LARGEST_RATED = 100_000;

export function isInBand({ moves, effort }: Rating, band: Band): boolean {
  return moves >= band.moves[0] && moves < band.moves[1] && effort >= band.effort[0] && effort < band.effort[1];
}

export function familyIn(wish: Wish): string {
  return 'like' in wish ? puzzleOf(wish.like).family : wish.family;
}

export function* difficultyOf(id: string): Search<Difficulty> {
  const effort = (yield* within(LARGEST_RATED, rate(puzzleOf(id))))?.effort ?? Infinity;
  return DIFFICULTIES.find((one) => effort < BANDS[one].effort[1]) ?? 'hard';
}

/**
 * Sifts what the family's recipes give until a puzzle lies in the band. It never settles for less. Unless the puzzle
 * is to be hard, one of the family's methods must win it, so that its lesson has a way to teach. Unless it is to be
 * easy, the habit must not win it in the fewest moves.
 */
export function* generate({ wish, seed, known, last }: Order, methods?: Methods): Search<Puzzle> {
  const family = familyIn(wish);
  const difficulty = 'like' in wish ? yield* difficultyOf(wish.like) : wish.difficulty;
  const { recipes } = familyOf({ family });
  if (!recipes) throw new Error(`The family ${family} has no recipes`);
  const random = new Random(`${family} ${difficulty} ${seed}`);
  const unwanted = new Set(known);
  const lastId = 'like' in wish ? wish.like : last;
  const lastPuzzle = lastId ? puzzleOf(lastId) : undefined;
  const lastKind = lastPuzzle?.family === family ? recipes.kindOf(lastPuzzle) : undefined;
  for (let tries = 0; tries < MOST_TRIES; ) {
    const recipe = random.pick(recipes[difficulty]);
    for (const end = tries + TRIES_PER_RECIPE; tries < end; tries++) {
      yield tries;
      const puzzle = recipe(random);
      if (puzzle.id === lastId) continue;
      if (tries < TRIES_FOR_ANOTHER_KIND && recipes.kindOf(puzzle) === lastKind) continue;
      if (tries < TRIES_FOR_A_NEW_ONE && unwanted.has(puzzle.id)) continue;
      if (difficulty !== 'hard' && methods?.waysOf(puzzle).length === 0) continue;
      const rating = yield* rate(puzzle);
      if (!rating || !isInBand(rating, BANDS[difficulty])) continue;
      if (difficulty === 'easy' || !isWonByHabit(puzzle, rating.moves)) return puzzle;
    }
  }
  throw new Error(`No ${difficulty} ${family} puzzle came from the seed ${seed}`);
}
