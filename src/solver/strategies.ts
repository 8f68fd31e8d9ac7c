import type { Distance } from '../core/answer';
import type { Family } from '../core/family';
import type { Position, Puzzle } from '../core/puzzle';
import { graphOfRules } from './graphOfRules';
import { Nearby } from './nearby';
import type { Search } from './search';
import { isOutOfReach, type OutOfReach, type Strategy } from './strategy';
import { Table, tableFits, tableIsCheap } from './table';
import { WholeGraph } from './wholeGraph';

/**
 * A graph is searched whole if its positions, divided by its symmetries, are at most this many. Its keys may be a few
 * times more.
 */
const FEW_CLASSES = 100_000;
/**
 * A search costs several times more for each position than a table does, so it may use only this share of the table's
 * size.
 */
const SHARE_OF_TABLE = 1 / 16;

/** Picks the cheapest search that the puzzle's size, and what its family offers, allow. */
export function chooseStrategy(puzzle: Puzzle, family: Pick<Family, 'space' | 'graph'>): Strategy {
  const space = family.space?.(puzzle);
  if (space && tableIsCheap(space)) return new Table(puzzle, space);
  const graph = family.graph?.(puzzle) ?? graphOfRules(puzzle);
  const positions = space?.positionBound ?? Infinity;
  const mayEnd = puzzle.oneWay || positions / graph.symmetries <= FEW_CLASSES;
  const search = mayEnd ? new WholeGraph(graph, puzzle.start) : new Nearby(graph, puzzle.start);
  if (!space || !tableFits(space)) return search;
  return new NearbyThenTable(search, mayEnd ? Infinity : positions * SHARE_OF_TABLE, new Table(puzzle, space));
}

/**
 * Answers by searching for as long as that is cheap, and fills a large table only once a question is too far from the
 * goal.
 */
export class NearbyThenTable implements Strategy {
  readonly nearby: Nearby;
  #current: Strategy;
  readonly #budget: number;
  readonly #table: Table;

  constructor(nearby: Nearby, budget: number, table: Table) {
    this.nearby = nearby;
    this.#current = nearby;
    this.#budget = budget;
    this.#table = table;
  }

  get size(): number {
    return this.#current.size;
  }

  classOf(position: Position): number | string {
    return this.#current.classOf(position);
  }

  recall(position: Position): Distance | undefined {
    return this.#current.recall(position);
  }

  *find(position: Position, budget = Infinity): Search<Distance | OutOfReach> {
    const found = yield* this.#current.find(position, Math.min(budget, this.#budget));
    if (!isOutOfReach(found) || budget < Infinity) return found;
    this.#current = this.#table;
    return yield* this.#table.find(position);
  }
}
