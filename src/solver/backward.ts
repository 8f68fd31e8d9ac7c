import type { StateSpace } from '../core/space';
import { DirectTable, type DistanceTable, HashedTable } from './distanceTable';
import { IndexQueue } from './indexQueue';
import { isPauseDue, type Search } from './search';

// These three keep the table and the queue within 256 MB; docs/solver.md does the sums.
const MOST_DIRECT_INDEXES = 70_000_000;
const MOST_DIRECT_POSITIONS = 20_000_000;
const MOST_HASHED_POSITIONS = 6_000_000;

function isDirect(space: StateSpace): boolean {
  return space.indexCount <= MOST_DIRECT_INDEXES;
}

/** How many positions the solver can hold. A space too wide to index at all is null. */
export function positionLimit(space: StateSpace | null): number {
  return space && isDirect(space) ? MOST_DIRECT_POSITIONS : MOST_HASHED_POSITIONS;
}

export interface Distances {
  readonly space: StateSpace;
  readonly table: DistanceTable;
  /** How many positions can reach the goal. */
  readonly size: number;
}

/** Breadth-first search backward from the goal. Null if the positions pass the limit. */
export function* searchBackward(space: StateSpace): Search<Distances | null> {
  const limit = positionLimit(space);
  if ((space.positionBound ?? 0) > limit) return null;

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

  while (queue.taken < queue.pushed) {
    const layerEnd = queue.pushed;
    distance++;
    while (queue.taken < layerEnd) {
      space.forEachPredecessor(queue.take(), reach);
      if (queue.pushed > limit) return null;
      if (isPauseDue(queue.taken)) yield queue.pushed;
    }
  }
  return { space, table, size: queue.pushed };
}
