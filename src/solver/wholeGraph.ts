import type { Distance } from '../core/answer';
import type { Graph, Key } from '../core/graph';
import type { Position } from '../core/puzzle';
import { ABSENT } from './keySet';
import { Layers } from './layers';
import { Nearby } from './nearby';
import { isPauseDue, type Search } from './search';
import type { OutOfReach } from './strategy';

/** Every position that can be both reached and won: for each distance, their keys end to end. */
export type Winnable = Int32Array[];

/**
 * Searches back from the goal until no position is left, for puzzles that pruning or symmetry keeps small. No later
 * question then needs a search. If memory runs out first, searches from the player's position meet what it did find.
 */
export class WholeGraph extends Nearby {
  readonly #graph: Graph;
  readonly #start: Position;

  constructor(graph: Graph, start: Position) {
    super(graph, start);
    this.#graph = graph;
    this.#start = start;
  }

  override *find(position: Position, budget = Infinity): Search<Distance | OutOfReach> {
    const { fromGoal } = this;
    while (fromGoal && fromGoal.frontier > 0 && (yield* fromGoal.grow()));
    return yield* super.find(position, budget);
  }

  /** What is worth keeping of a finished search; null if it is unfinished, or that would take more than `bytes`. */
  *winnable(bytes: number): Search<Winnable | null> {
    const { fromGoal } = this;
    if (fromGoal?.frontier !== 0) return null;
    const { keyLength, forward } = this.#graph;
    const most = Math.floor(bytes / (keyLength * Int32Array.BYTES_PER_ELEMENT));
    const played = new Layers(keyLength, most, (from, visit) =>
      forward(from, (next) => fromGoal.keys.numberOf(next) === ABSENT || visit(next)),
    );
    played.beginAt(this.#graph.keyOf(this.#start));
    while (played.frontier > 0) if (!(yield* played.grow(most, this.size))) return null;

    const layers = fromGoal.ends.map((): number[] => []);
    const key: Key = new Int32Array(keyLength);
    for (let number = 0; number < played.keys.size; number++) {
      const distance = fromGoal.depthOf(played.keys.read(number, key));
      if (distance !== undefined) layers[distance].push(...key);
      if (isPauseDue(number)) yield this.size;
    }
    return layers.map((layer) => Int32Array.from(layer));
  }

  /** A new strategy that starts with the layers that `winnable` saved, and so need not search for them again. */
  restored(winnable: Winnable): Nearby {
    const copy = new Nearby(this.#graph, this.#start);
    const { fromGoal } = copy;
    const { keyLength } = this.#graph;
    if (!fromGoal) return copy;
    for (const layer of winnable.slice(1)) {
      for (let at = 0; at < layer.length; at += keyLength) fromGoal.keys.add(layer.subarray(at, at + keyLength));
      fromGoal.ends.push(fromGoal.keys.size);
    }
    return copy;
  }
}
