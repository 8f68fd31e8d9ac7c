import { sum } from '../../../core/numbers';
import { topicOf } from '../../../families/topics';
import { findingsIn } from './findings';
import type { PupilWork } from './results';
import type { PuzzleSet } from './set';

/** A pupil's work on one item of a set: a line on their own page, and a cell of the teacher's grid. */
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
  /** The rule that they wrote down in an investigation, or empty. */
  readonly rule: string;
}

/** An investigation counts as solved once a prediction is right. Its game is the longest that was played. */
export function summaryOf(work: PupilWork, item: string, set: PuzzleSet): Summary {
  const topic = topicOf(item);
  const found = topic && findingsIn(work, topic);
  const right = found?.guesses.filter(({ isRight }) => isRight).length ?? 0;
  // A case that is also a puzzle of the set has a cell of its own, which tells of its game, help and restarts.
  const ids = topic?.cases.map(({ id }) => id).filter((id) => !set.items.includes(id)) ?? [item];
  const marks = ids.flatMap((id) => work.marks.get(id) ?? []);
  const [longest] = marks.toSorted((one, other) => other.moves.length - one.moves.length);
  const rule = work.rules?.[item] ?? '';
  const isSolved = topic ? right > 0 : longest?.isSolved;
  return {
    state: isSolved ? 'solved' : longest || rule || found?.wins.length ? 'tried' : 'notBegun',
    game: longest?.route ? { id: longest.puzzle.id, route: longest.route } : null,
    moves: isSolved && !topic ? longest.moves.length : null,
    restarts: sum(marks.map(({ restarts }) => restarts)),
    helps: sum(marks.map(({ helps }) => helps)),
    findings: found ? { cases: found.wins.length, guesses: found.guesses.length, right } : null,
    rule,
  };
}

/** How many of the set's items a pupil has solved. */
export function solvedBy(work: PupilWork, set: PuzzleSet): number {
  return set.items.filter((item) => summaryOf(work, item, set).state === 'solved').length;
}
