import type { Distance } from '../core/answer';
import { type Position, type Puzzle, samePosition } from '../core/puzzle';
import type { StateSpace } from '../core/space';
import { DirectTable, type DistanceTable, HashedTable } from './distanceTable';
import { IndexQueue } from './indexQueue';
import { isPauseDue, type Search } from './search';
import type { Strategy } from './strategy';

// These three keep the table and the queue within 256 MB; docs/developers/solver.md does the sums.
const MOST_DIRECT_INDEXES = 70_000_000;
const MOST_DIRECT_POSITIONS = 20_000_000;
const MOST_HASHED_POSITIONS = 6_000_000;
/** A table of this many positions takes about a second to fill. */
const MOST_CHEAP_POSITIONS = 2_500_000;

function isDirect(space: StateSpace): boolean {
  return space.indexCount <= MOST_DIRECT_INDEXES;
}

export function tableFits(space: StateSpace): boolean {
  return space.positionBound <= (isDirect(space) ? MOST_DIRECT_POSITIONS : MOST_HASHED_POSITIONS);
}

export function tableIsCheap(space: StateSpace): boolean {
  return space.positionBound <= MOST_CHEAP_POSITIONS;
}

/** One breadth-first search backward from every goal, which leaves each position's distance in a table. */
export class Table implements Strategy {
  size = 0;
  readonly #puzzle: Puzzle;
  readonly #space: StateSpace;
  /** The search that fills the table. If the question that began it is abandoned, the next question carries it on. */
  readonly #filling = this.#fill();
  #table: DistanceTable | null = null;

  constructor(puzzle: Puzzle, space: StateSpace) {
    this.#puzzle = puzzle;
    this.#space = space;
  }

  classOf(position: Position): number {
    return this.#space.indexOf(position);
  }

  recall(position: Position): Distance | undefined {
    const distance = this.#table?.get(this.#space.indexOf(position));
    return distance === null && samePosition(position, this.#puzzle.start) ? this.#lookAhead(position) : distance;
  }

  *find(position: Position): Search<Distance> {
    yield* this.#filling;
    return this.recall(position) ?? null;
  }

  /**
   * The table holds only positions that some move leads to. A start that is not one gets its distance from its
   * neighbours.
   */
  #lookAhead(position: Position): Distance {
    const onward = this.#puzzle
      .moves(position)
      .flatMap((move) => this.recall(this.#puzzle.apply(position, move)) ?? []);
    return onward.length === 0 ? null : 1 + Math.min(...onward);
  }

  *#fill(): Search<void> {
    const space = this.#space;
    const table = isDirect(space) ? new DirectTable(space.indexCount) : new HashedTable();
    const queue = new IndexQueue(space.indexCount);
    let distance = 0;
    const reach = (index: number): void => {
      if (table.add(index, distance)) queue.push(index);
    };

    let goalsSeen = 0;
    for (const goal of space.goals()) {
      reach(goal);
      if (isPauseDue(++goalsSeen)) yield queue.pushed;
    }

    // Once every position has its distance, those still in the queue have nothing to add.
    const isOpen = (end: number): boolean => queue.taken < end && queue.pushed < space.positionBound;
    while (isOpen(queue.pushed)) {
      const layerEnd = queue.pushed;
      distance++;
      while (isOpen(layerEnd)) {
        space.forEachPredecessor(queue.take(), reach);
        if (isPauseDue(queue.taken)) yield queue.pushed;
      }
    }
    this.#table = table;
    this.size = queue.pushed;
  }
}
