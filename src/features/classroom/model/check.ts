import { parseMoves, positionAfter } from '../../../core/moves';
import type { Move, Puzzle } from '../../../core/puzzle';
import { fail, ok, type Result } from '../../../core/result';
import { puzzleOf } from '../../../families';
import { topicOf } from '../../../families/topics';
import { findCodes, nameKey, ownerOf, readHandIn, type Work } from './handIn';
import { asList, type CodeFault, type PuzzleSet } from './set';

export const LONGEST_PASTE = 3_000_000;
export const MOST_CODES = 2000;
/** Of all the games in one paste. Codes compress well, so its length alone would not bound the replaying. */
export const MOST_MOVES = 1_000_000;

/** A pupil's work on one puzzle, replayed. */
export interface Mark extends Work {
  readonly moves: readonly Move[];
  readonly isSolved: boolean;
  /** The route and the tries. */
  readonly games: readonly (readonly Move[])[];
}

export interface Pupil {
  readonly name: string;
  readonly at: number;
  readonly marks: ReadonlyMap<string, Mark>;
  /** How many earlier hand-ins this one replaces. */
  readonly replaces: number;
}

export interface SetResults {
  readonly set: PuzzleSet;
  readonly puzzles: ReadonlyMap<string, Puzzle>;
  readonly pupils: readonly Pupil[];
}

export interface Refused {
  /** Which code of the paste it is, from 1. */
  readonly place: number;
  readonly owner: string | null;
  readonly fault: CodeFault | 'illegal';
}

export interface Checked {
  readonly sets: readonly SetResults[];
  readonly refused: readonly Refused[];
}

export type PasteFault = 'pasteTooLong' | 'tooManyCodes' | 'tooManyMoves';

/** The set's own puzzles, and every case of its investigations. */
export function puzzleIdsOf(set: PuzzleSet): string[] {
  return [...new Set(set.items.flatMap((item) => topicOf(item)?.cases.map(({ id }) => id) ?? item))];
}

/** Null if a move is illegal. */
function markOf(puzzle: Puzzle, work: Work): Mark | null {
  const played = [work.route, ...work.tries].map((route) => parseMoves(puzzle, route));
  if (played.some(({ rejected }) => rejected !== null)) return null;
  const { moves } = played[0];
  const isSolved = moves.length > 0 && puzzle.isGoal(positionAfter(puzzle, moves, moves.length));
  return { ...work, moves, isSolved, games: played.map((game) => game.moves) };
}

/** One set's hand-ins, as they come in. */
class Pile {
  readonly #set: PuzzleSet;
  readonly #ids: ReadonlySet<string>;
  readonly #puzzles = new Map<string, Puzzle>();
  readonly #pupils = new Map<string, Pupil>();

  constructor(set: PuzzleSet) {
    this.#set = set;
    this.#ids = new Set(puzzleIdsOf(set));
  }

  /** False, and nothing is added, unless every game is a legal one of a puzzle in the set. */
  add(name: string, at: number, works: Readonly<Record<string, Work>>): boolean {
    const marks = new Map<string, Mark>();
    for (const [id, work] of Object.entries(works)) {
      if (!this.#ids.has(id)) return false;
      const puzzle = this.#puzzles.get(id) ?? puzzleOf(id);
      this.#puzzles.set(id, puzzle);
      const mark = markOf(puzzle, work);
      if (!mark) return false;
      marks.set(id, mark);
    }
    const rival = this.#pupils.get(nameKey(name));
    const latest = rival && rival.at > at ? rival : { name, at, marks };
    this.#pupils.set(nameKey(name), { ...latest, replaces: rival ? rival.replaces + 1 : 0 });
    return true;
  }

  get results(): SetResults {
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const pupils = [...this.#pupils.values()].sort((one, other) => compare(one.name, other.name));
    return { set: this.#set, puzzles: this.#puzzles, pupils };
  }
}

function movesIn({ route, tries }: Work): number {
  return [route, ...tries].join().split('.').length - 1;
}

/** Finds the codes in a text and replays every game. A code that a reply quotes again counts once. */
export function checkHandIns(text: string): Result<Checked, PasteFault> {
  if (text.length > LONGEST_PASTE) return fail('pasteTooLong');
  const codes = [...new Set(findCodes(text))];
  if (codes.length > MOST_CODES) return fail('tooManyCodes');

  const piles = new Map<string, Pile>();
  const refused: Refused[] = [];
  let moves = 0;
  for (const [index, code] of codes.entries()) {
    const refuse = (fault: Refused['fault']): unknown =>
      refused.push({ place: index + 1, owner: ownerOf(code), fault });
    const handIn = readHandIn(code);
    if (!handIn.ok) {
      refuse(handIn.fault);
      continue;
    }
    const { set, name, at, works } = handIn.value;
    for (const work of Object.values(works)) moves += movesIn(work);
    if (moves > MOST_MOVES) return fail('tooManyMoves');
    const key = JSON.stringify(asList(set));
    const pile = piles.get(key) ?? new Pile(set);
    if (pile.add(name, at, works)) piles.set(key, pile);
    else refuse('illegal');
  }
  const sets = [...piles.values()].map((pile) => pile.results);
  return ok({ sets: sets.sort((one, other) => other.pupils.length - one.pupils.length), refused });
}
