import { legalMoves, type Move, type Position, type Puzzle, positionKey } from '../core/puzzle';
import { isPauseDue, type Search } from './search';

const MOST_DRAWN_BRANCHES = 2000;
const MOST_STEPPED = 20_000;
const MOST_TRIED = 200_000;

/** One position in a backtracking search. Branches are numbered in the order tried. */
export interface Branch {
  readonly position: Position;
  /** -1 at the root, which no move leads to. */
  readonly parent: number;
  readonly move: Move | null;
  readonly depth: number;
  /** Why the search turned back here; null if it went on. */
  readonly end: 'goal' | 'stuck' | 'jammed' | null;
}

export interface Backtracking {
  /** The first MOST_DRAWN_BRANCHES of the positions tried. */
  readonly branches: Branch[];
  readonly tried: number;
  readonly solutions: number;
  /** False where it stopped at MOST_TRIED. */
  readonly complete: boolean;
}

/** Tries every line of play in a one-way puzzle, with no memory of where it has been. */
export function* backtrack(puzzle: Puzzle, cutJams: boolean): Search<Backtracking> {
  const branches: Branch[] = [];
  const waiting: Omit<Branch, 'end'>[] = [{ position: puzzle.start, parent: -1, move: null, depth: 0 }];
  let tried = 0;
  let solutions = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (tried === MOST_TRIED) return { branches, tried, solutions, complete: false };
    const { position, depth } = next;
    const moves = legalMoves(puzzle, position);
    let end: Branch['end'] = null;
    if (moves.length === 0) end = puzzle.isGoal(position) ? 'goal' : 'stuck';
    else if (cutJams && puzzle.jammed(position).length > 0) end = 'jammed';

    if (end === 'goal') solutions++;
    if (tried < MOST_DRAWN_BRANCHES) branches.push({ ...next, end });
    for (const move of end ? [] : moves.toReversed()) {
      waiting.push({ position: puzzle.apply(position, move), parent: tried, move, depth: depth + 1 });
    }
    if (isPauseDue(++tried)) yield tried;
  }
  return { branches, tried, solutions, complete: true };
}

export interface Dive {
  /** The length of the first answer; null if none was found. */
  readonly length: number | null;
  readonly tried: number;
  /** The first MOST_STEPPED positions in the order entered, and for each the one it was entered from. */
  readonly positions: Position[];
  readonly parents: number[];
}

/** Always takes the first move that leads somewhere new, and backs up only when there is none. */
export function* dive(puzzle: Puzzle): Search<Dive> {
  const seen = new Set<string>();
  const path: { position: Position; visit: number; untried: Move[] }[] = [];
  const steps: Pick<Dive, 'positions' | 'parents'> = { positions: [], parents: [] };
  const enter = (position: Position): void => {
    const visit = seen.size;
    if (visit < MOST_STEPPED) {
      steps.positions.push(position);
      steps.parents.push(path.at(-1)?.visit ?? -1);
    }
    seen.add(positionKey(position));
    path.push({ position, visit, untried: puzzle.moves(position) });
  };
  enter(puzzle.start);
  for (let rounds = 0; path.length > 0 && seen.size < MOST_TRIED; rounds++) {
    const { position, untried } = path[path.length - 1];
    if (puzzle.isGoal(position)) return { ...steps, length: path.length - 1, tried: seen.size };
    const move = untried.shift();
    const next = move && puzzle.apply(position, move);
    if (!next) path.pop();
    else if (!seen.has(positionKey(next))) enter(next);
    if (isPauseDue(rounds)) yield seen.size;
  }
  return { ...steps, length: null, tried: seen.size };
}
