// Reads hand-ins, and replays every game in them.
import { parseMoves, positionAfter } from '../../../core/moves';
import { sum } from '../../../core/numbers';
import type { Move, Puzzle } from '../../../core/puzzle';
import { fail, ok, type Result } from '../../../core/result';
import { puzzleOf } from '../../../families';
import { findCodes, type HandIn, ownerOf, readHandIn, type Work } from './handIn';
import { type CodeFault, puzzleIdsOf } from './set';

export const LONGEST_PASTE = 3_000_000;
export const MOST_CODES = 2000;
/** The most moves in one paste. Codes compress well, so its length alone would not bound the time to replay them. */
export const MOST_MOVES = 1_000_000;

/** A pupil's work on one puzzle, replayed. */
export interface Mark extends Work {
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
  readonly isSolved: boolean;
  readonly isHelped: boolean;
  /** The moves of the route and of each try. */
  readonly games: readonly (readonly Move[])[];
  /** The `source` of its hand-in, or empty if that names none. */
  readonly source: string;
}

export interface CheckedHandIn extends HandIn {
  readonly code: string;
  readonly marks: readonly Mark[];
}

export type HandInFault = CodeFault | 'illegal';

export interface Refused {
  /** Which code of the paste it is, from 1. */
  readonly place: number;
  readonly owner: string | null;
  readonly fault: HandInFault;
}

export interface CheckedPaste {
  readonly accepted: readonly CheckedHandIn[];
  readonly refused: readonly Refused[];
}

export type PasteFault = 'pasteTooLong' | 'tooManyCodes' | 'tooManyMoves';

/** Replays a pupil's work on a puzzle. Null if a move is illegal. */
export function markOf(id: string, work: Work, source = ''): Mark | null {
  const puzzle = puzzleOf(id);
  const played = [work.route, ...work.tries].map((route) => parseMoves(puzzle, route));
  if (played.some(({ rejected }) => rejected !== null)) return null;
  const { moves } = played[0];
  const isSolved = moves.length > 0 && puzzle.isGoal(positionAfter(puzzle, moves, moves.length));
  const isHelped = work.helps > 0 && !work.isOwn;
  return { ...work, puzzle, source, moves, isSolved, isHelped, games: played.map((game) => game.moves) };
}

/** A hand-in is refused whole unless every game is a legal one of a puzzle in its set. */
export function checkHandIn(code: string): Result<CheckedHandIn, HandInFault> {
  const read = readHandIn(code);
  if (!read.ok) return read;
  const { set, works } = read.value;
  // An earlier release wrote `undefined0` on every device that had no name yet.
  const source = read.value.source?.startsWith('undefined') ? undefined : read.value.source;
  const ids = puzzleIdsOf(set);
  const marks = Object.entries(works).map(([id, work]) => (ids.includes(id) ? markOf(id, work, source) : null));
  return marks.every((mark) => mark !== null) ? ok({ ...read.value, source, code, marks }) : fail('illegal');
}

/** Finds the codes in a text, and checks each. A code that a reply quotes again counts once. */
export function checkPaste(text: string): Result<CheckedPaste, PasteFault> {
  if (text.length > LONGEST_PASTE) return fail('pasteTooLong');
  const codes = [...new Set(findCodes(text))];
  if (codes.length > MOST_CODES) return fail('tooManyCodes');

  const accepted: CheckedHandIn[] = [];
  const refused: Refused[] = [];
  let moves = 0;
  for (const [index, code] of codes.entries()) {
    const checked = checkHandIn(code);
    if (checked.ok) {
      accepted.push(checked.value);
      moves += sum(checked.value.marks.flatMap(({ games }) => games.map((game) => game.length)));
    } else {
      refused.push({ place: index + 1, owner: ownerOf(code), fault: checked.fault });
    }
    if (moves > MOST_MOVES) return fail('tooManyMoves');
  }
  return ok({ accepted, refused });
}
