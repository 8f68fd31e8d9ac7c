import { type Advice, bestMoves, costOf, type Distance } from '../core/answer';
import { legalMoves, type Move, type Position, type Puzzle, samePosition } from '../core/puzzle';
import type { Distances } from './backward';
import { isPauseDue, type Search } from './search';

/** Answers questions about any reachable position by looking distances up, never by searching. */
export class Guide {
  readonly puzzle: Puzzle;
  /** Null where no search was run, so that only a goal has a distance. */
  readonly distances: Distances | null;

  constructor(puzzle: Puzzle, distances: Distances | null) {
    this.puzzle = puzzle;
    this.distances = distances;
  }

  distance(position: Position): Distance {
    if (this.puzzle.isGoal(position)) return 0;
    if (!this.distances) return null;
    const known = this.distances.table.get(this.distances.space.indexOf(position));
    return known === null && samePosition(position, this.puzzle.start) ? this.#lookAhead(position) : known;
  }

  /** The table may leave out a start that no move leads to. */
  #lookAhead(position: Position): Distance {
    const onward = this.puzzle
      .moves(position)
      .flatMap((move) => this.distance(this.puzzle.apply(position, move)) ?? []);
    return onward.length === 0 ? null : 1 + Math.min(...onward);
  }

  advice(position: Position): Advice {
    const distance = this.distance(position);
    if (distance === null) return { distance, moves: [] };
    const moves = legalMoves(this.puzzle, position).map((move) => ({
      move,
      cost: costOf(distance, this.distance(this.puzzle.apply(position, move))),
    }));
    return { distance, moves };
  }

  bestMoves(position: Position): Move[] {
    return bestMoves(this.advice(position));
  }

  /** A shortest route to the goal, empty at a dead end. `choose` settles ties. */
  *route(from: Position, choose: (best: Move[]) => Move = (best) => best[0]): Search<Move[]> {
    const moves: Move[] = [];
    let position = from;
    for (let best = this.bestMoves(from); best.length > 0; best = this.bestMoves(position)) {
      const move = choose(best);
      moves.push(move);
      position = this.puzzle.apply(position, move);
      if (isPauseDue(moves.length)) yield moves.length;
    }
    return moves;
  }

  /** The distance at the start and after each move. */
  *distancesAlong(moves: readonly Move[]): Search<Distance[]> {
    let position = this.puzzle.start;
    const distances = [this.distance(position)];
    for (const move of moves) {
      position = this.puzzle.apply(position, move);
      distances.push(this.distance(position));
      if (isPauseDue(distances.length)) yield distances.length;
    }
    return distances;
  }
}
