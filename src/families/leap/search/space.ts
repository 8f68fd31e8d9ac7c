import type { Position } from '../../../core/puzzle';
import type { StateSpace } from '../../../core/space';
import { hopRefusal } from '../rules/hops';
import type { LeapPuzzle } from '../rules/puzzle';
import { EMPTY } from '../rules/setup';
import { Arrangements, countArrangements } from './arrangements';

/** Null where there are too many arrangements to number exactly. */
export function leapSpace(puzzle: LeapPuzzle): StateSpace | null {
  const count = countArrangements(puzzle.spots.map((pad) => puzzle.start[pad]));
  return count <= Number.MAX_SAFE_INTEGER && puzzle.spots.length > 0 ? new LeapSpace(puzzle, count) : null;
}

/** A position's index is its rank among all arrangements of the same frogs. */
class LeapSpace implements StateSpace {
  readonly indexCount: number;
  readonly positionBound: number;
  readonly #puzzle: LeapPuzzle;
  readonly #arrangements: Arrangements;

  constructor(puzzle: LeapPuzzle, indexCount: number) {
    this.indexCount = indexCount;
    this.positionBound = indexCount;
    this.#puzzle = puzzle;
    this.#arrangements = new Arrangements(puzzle.start, puzzle.spots);
  }

  indexOf(position: Position): number {
    return this.#arrangements.rank(position);
  }

  positionAt(index: number): Position {
    this.#arrangements.unrank(index);
    return [...this.#arrangements.cells];
  }

  goals(): number[] {
    return [this.indexOf(this.#puzzle.goal)];
  }

  forEachPredecessor(index: number, visit: (predecessor: number) => void): void {
    const { setup, hopsFrom } = this.#puzzle;
    const { cells } = this.#arrangements;
    this.#arrangements.unrank(index);
    for (let vacated = 0; vacated < cells.length; vacated++) {
      if (cells[vacated] !== EMPTY) continue;
      for (const hop of hopsFrom[vacated]) {
        const frog = cells[hop.to];
        if (frog === EMPTY || hopRefusal(setup, cells, frog, hop)) continue;
        cells[vacated] = frog;
        cells[hop.to] = EMPTY;
        visit(this.#arrangements.rankAfterSwap(vacated, hop.to));
        cells[hop.to] = frog;
        cells[vacated] = EMPTY;
      }
    }
  }
}
