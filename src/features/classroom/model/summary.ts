import { sum } from '../../../core/numbers';
import { topicOf } from '../../../families/topics';
import type { Pupil } from './check';

/** One cell of the teacher's grid: a pupil's work on one item of a set. */
export interface Summary {
  /** The game to review, if any move was made. */
  readonly game: { readonly id: string; readonly route: string } | null;
  readonly isSolved: boolean;
  /** The moves of a solved puzzle. An investigation has none. */
  readonly moves: number | null;
  readonly restarts: number;
  readonly helps: number;
  readonly inquiry: { readonly cases: number; readonly guesses: number; readonly right: number } | null;
}

/** An investigation counts as solved once a prediction is right. Its game is the longest that was played. */
export function summaryOf({ marks }: Pupil, item: string): Summary {
  const topic = topicOf(item);
  const parts = (topic?.cases ?? [{ id: item, sizes: null }]).flatMap((part) => {
    const mark = marks.get(part.id);
    return mark ? { ...part, ...mark } : [];
  });
  const [longest] = parts.toSorted((one, other) => other.moves.length - one.moves.length);
  const inquiry = topic && {
    cases: parts.filter(({ isSolved }) => isSolved).length,
    guesses: parts.filter(({ guess }) => guess !== undefined).length,
    right: parts.filter(({ guess, sizes }) => sizes && guess === topic.fewest(sizes)).length,
  };
  const isSolved = inquiry ? inquiry.right > 0 : Boolean(longest?.isSolved);
  return {
    game: longest?.route ? { id: longest.id, route: longest.route } : null,
    isSolved,
    moves: isSolved && !inquiry ? longest.moves.length : null,
    restarts: sum(parts.map(({ restarts }) => restarts)),
    helps: sum(parts.map(({ helps }) => helps)),
    inquiry: inquiry ?? null,
  };
}
