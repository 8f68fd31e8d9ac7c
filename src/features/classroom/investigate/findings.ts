import type { Sizes } from '../../../core/investigation';
import { parseMoves } from '../../../core/moves';
import { puzzleOf } from '../../../families';
import type { Case, Topic } from '../../../families/topics';
import type { Save } from '../../../save/save';
import { workIn } from '../pupil/work';

export interface Win extends Case {
  readonly tally: readonly number[];
  readonly moves: number;
}

export interface Findings {
  /** Shortest wins without help, from the smallest case up. */
  readonly wins: readonly Win[];
  readonly guesses: readonly (Case & { readonly guess: number })[];
}

/** Fewer show no pattern to predict from. */
export const WINS_BEFORE_GUESSING = 3;

export function total([one, other]: Sizes): number {
  return one + other;
}

export function findingsIn(save: Save, topic: Topic): Findings {
  const tried = topic.cases
    .flatMap((one) => {
      const work = workIn(save, one.id);
      return work ? { ...one, work } : [];
    })
    .sort((one, other) => total(one.sizes) - total(other.sizes));
  return {
    wins: tried.flatMap(({ id, sizes, work }) => {
      if (!work.isOwn || work.wonIn !== topic.fewest(sizes)) return [];
      const puzzle = puzzleOf(id);
      return { id, sizes, moves: work.wonIn, tally: topic.tally(puzzle, parseMoves(puzzle, work.route).moves) };
    }),
    guesses: tried.flatMap(({ id, sizes, work: { guess } }) => (guess === undefined ? [] : { id, sizes, guess })),
  };
}

/**
 * An even case well beyond those seen, or else the largest that is left. Seeing it played must not give away
 * one of the `secrets`.
 */
export function caseToGuess({ wins, guesses }: Findings, topic: Topic, secrets: readonly string[]): Case | undefined {
  const seen = [...wins, ...guesses];
  const largest = Math.max(...seen.flatMap(({ sizes }) => sizes));
  const fresh = topic.cases.filter(({ id }) => !secrets.includes(id) && !seen.some((one) => one.id === id));
  return fresh.find(({ sizes: [one, other] }) => one === other && one >= largest + 2) ?? fresh.at(-1);
}
