import { type Advice, bestMoves, costOf, type Distance, type RatedMove } from '../core/answer';
import { legalMoves, type Move, type Position, type Puzzle, positionKey } from '../core/puzzle';
import { isPauseDue, type Search } from './search';
import { isOutOfReach, type OutOfReach, type Strategy } from './strategy';

/** How many positions may be searched, in all, to learn the costs of the moves that are not best. */
const RATING_BUDGET = 100_000;
const MOST_REMEMBERED = 1000;

/** Answers questions about any reachable position, whichever strategy finds the distances. */
export class Guide {
  readonly puzzle: Puzzle;
  readonly strategy: Strategy;
  /**
   * Positions from which a search found no way to the goal. Such searches take longest, and strategies do not remember
   * them.
   */
  readonly #failures = new Map<string, OutOfReach | null>();

  constructor(puzzle: Puzzle, strategy: Strategy) {
    this.puzzle = puzzle;
    this.strategy = strategy;
  }

  /** What is known without a search. */
  distance(position: Position): Distance | undefined {
    if (this.puzzle.isGoal(position)) return 0;
    return this.puzzle.obstacle ? null : this.strategy.recall(position);
  }

  /** Searches if need be. After that, `advice` and `route` know the best moves from here to the goal. */
  *find(position: Position): Search<Distance | OutOfReach> {
    const known = this.distance(position);
    if (known !== undefined) return known;
    const failure = this.#failures.get(positionKey(position));
    if (failure !== undefined) return failure;
    const found = yield* this.strategy.find(position);
    if (this.#failures.size === MOST_REMEMBERED) this.#failures.clear();
    if (typeof found !== 'number') this.#failures.set(positionKey(position), found);
    return found;
  }

  /** Rates the moves from what is known, without a search. */
  advice(position: Position): Advice {
    const distance = this.distance(position) ?? null;
    if (distance === null)
      return { distance, moves: this.puzzle.moves(position).map((move) => ({ move, cost: 'dead' })) };
    const moves = legalMoves(this.puzzle, position).map((move): RatedMove => {
      const after = this.distance(this.puzzle.apply(position, move));
      return { move, cost: after === undefined ? 'worse' : costOf(distance, after) };
    });
    return { distance, moves };
  }

  /** Finds the best moves, and the cost of each other one that a short search can price. */
  *findAdvice(position: Position): Search<Advice | 'beyond'> {
    if (isOutOfReach(yield* this.find(position))) return 'beyond';
    const { distance, moves: known } = this.advice(position);
    const budget = Math.ceil(RATING_BUDGET / known.filter(({ cost }) => cost === 'worse').length);
    const moves = [...known];
    for (const [index, { move, cost }] of known.entries()) {
      if (cost !== 'worse' || distance === null) continue;
      const after = yield* this.strategy.find(this.puzzle.apply(position, move), budget);
      if (!isOutOfReach(after)) moves[index] = { move, cost: costOf(distance, after) };
    }
    return { distance, moves };
  }

  bestMoves(position: Position): Move[] {
    return bestMoves(this.advice(position));
  }

  /** A shortest route to the goal; empty at a dead end or out of reach. `choose` settles ties. */
  *route(from: Position, choose: (best: Move[], position: Position) => Move = (best) => best[0]): Search<Move[]> {
    yield* this.find(from);
    const moves: Move[] = [];
    let position = from;
    for (let best = this.bestMoves(from); best.length > 0; best = this.bestMoves(position)) {
      const move = choose(best, position);
      moves.push(move);
      position = this.puzzle.apply(position, move);
      if (isPauseDue(moves.length)) yield moves.length;
    }
    return moves;
  }

  /** The distance at `from` and after each move, stopping short at the first position that is out of reach. */
  *distancesAlong(moves: readonly Move[], from: Position = this.puzzle.start): Search<Distance[]> {
    const distances: Distance[] = [];
    let position = from;
    for (let step = 0; step <= moves.length; step++) {
      if (step > 0) position = this.puzzle.apply(position, moves[step - 1]);
      const distance = distances.at(-1) === null ? null : yield* this.find(position);
      if (isOutOfReach(distance)) break;
      distances.push(distance);
      if (isPauseDue(step)) yield step;
    }
    return distances;
  }

  /** The last step of a game from which a way to the goal is known; -1 if there is none. */
  *lastWinnable(moves: readonly Move[]): Search<number> {
    // A player can wander out of reach and back, so the searching begins at the last position already known.
    let position = this.puzzle.start;
    let known = { step: 0, position };
    for (const [index, move] of moves.entries()) {
      position = this.puzzle.apply(position, move);
      if (typeof this.distance(position) === 'number') known = { step: index + 1, position };
      if (isPauseDue(index)) yield index;
    }
    const onward = yield* this.distancesAlong(moves.slice(known.step), known.position);
    return known.step + onward.findLastIndex((distance) => distance !== null);
  }
}
