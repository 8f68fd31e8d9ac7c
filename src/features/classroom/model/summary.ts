import { sum } from '../../../core/numbers';
import { topicOf } from '../../../families/topics';
import type { Pupil } from './results';
import type { PuzzleSet } from './set';

/** One cell of the teacher's grid: a pupil's work on one item of a set. */
export interface Summary {
  readonly state: 'solved' | 'tried' | 'notBegun';
  /** The game to review, if any move was made. */
  readonly game: { readonly id: string; readonly route: string } | null;
  /** The moves of a solved puzzle. An investigation has none. */
  readonly moves: number | null;
  readonly restarts: number;
  readonly helps: number;
  /** Of an investigation. `cases` counts the rows of the pupil's own table: shortest wins without help. */
  readonly findings: { readonly cases: number; readonly guesses: number; readonly right: number } | null;
}

/** An investigation counts as solved once a prediction is right. Its game is the longest that was played. */
export function summaryOf({ marks, rules }: Pupil, item: string, set: PuzzleSet): Summary {
  const topic = topicOf(item);
  const marked = (topic?.cases ?? [{ id: item, sizes: null }]).flatMap(({ id, sizes }) => {
    const mark = marks.get(id);
    return mark ? { ...mark, id, fewest: sizes && topic?.fewest(sizes) } : [];
  });
  const findings = topic && {
    cases: marked.filter(({ isSolved, isHelped, moves, fewest }) => isSolved && !isHelped && moves.length === fewest)
      .length,
    guesses: marked.filter(({ guess }) => guess !== undefined).length,
    right: marked.filter(({ guess, fewest }) => guess === fewest).length,
  };
  // A case that is also a puzzle of the set has a cell of its own, which tells of its game, help and restarts.
  const own = marked.filter(({ id }) => id === item || !set.items.includes(id));
  const [longest] = own.toSorted((one, other) => other.moves.length - one.moves.length);
  const isSolved = findings ? findings.right > 0 : longest?.isSolved;
  return {
    state: isSolved ? 'solved' : longest || rules[item] ? 'tried' : 'notBegun',
    game: longest?.route ? { id: longest.id, route: longest.route } : null,
    moves: isSolved && !findings ? longest.moves.length : null,
    restarts: sum(own.map(({ restarts }) => restarts)),
    helps: sum(own.map(({ helps }) => helps)),
    findings: findings ?? null,
  };
}
