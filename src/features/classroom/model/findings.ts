// What a pupil has found in an investigation. Their own table and the teacher's grid both come from here.
import { sum } from '../../../core/numbers';
import type { Case, Topic } from '../../../families/topics';
import type { PupilWork } from './results';

export interface Win extends Case {
  readonly tally: readonly number[];
  readonly moves: number;
}

export interface Findings {
  /** Shortest wins without help, from the smallest case up. */
  readonly wins: readonly Win[];
  readonly guesses: readonly (Case & { readonly guess: number; readonly isRight: boolean })[];
}

export function findingsIn({ marks }: PupilWork, topic: Topic): Findings {
  const cases = topic.cases.filter(({ id }) => marks.has(id)).sort((one, other) => sum(one.sizes) - sum(other.sizes));
  return {
    wins: cases.flatMap(({ id, sizes }) => {
      const mark = marks.get(id);
      if (!mark?.isSolved || mark.isHelped || mark.moves.length !== topic.fewest(sizes)) return [];
      return { id, sizes, moves: mark.moves.length, tally: topic.tally(mark.puzzle, mark.moves) };
    }),
    guesses: cases.flatMap(({ id, sizes }) => {
      const guess = marks.get(id)?.guess;
      return guess === undefined ? [] : { id, sizes, guess, isRight: guess === topic.fewest(sizes) };
    }),
  };
}
