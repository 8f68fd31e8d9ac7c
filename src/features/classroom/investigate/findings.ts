import type { Sizes } from '../../../core/investigation';
import { parseMoves } from '../../../core/moves';
import { puzzleOf } from '../../../families';
import type { Case, Topic } from '../../../families/topics';
import type { Save } from '../../../save/save';
import type { PuzzleSet } from '../model/set';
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

/** Why a case is no test of a rule: its answer is known already, or seeing it played would give away a puzzle of the set. */
export function whyNotGuess(save: Save, id: string, set: PuzzleSet | null): 'known' | 'inSet' | null {
  const work = workIn(save, id);
  if (work?.wonIn || work?.guess !== undefined) return 'known';
  return set?.items.includes(id) ? 'inSet' : null;
}

/** What the pupil is offered first: an even case well beyond those seen. */
export function suggestedGuess({ wins, guesses }: Findings, topic: Topic): Sizes {
  const size = Math.min(topic.most, 2 + Math.max(0, ...[...wins, ...guesses].flatMap(({ sizes }) => sizes)));
  return [size, size];
}
