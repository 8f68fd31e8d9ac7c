import type { Distance } from '../core/answer';
import type { Graph, Key } from '../core/graph';
import { type Position, samePosition } from '../core/puzzle';
import { ABSENT, KeySet } from './keySet';
import { Layers } from './layers';
import { isPauseDue, type Search } from './search';
import type { OutOfReach, Strategy } from './strategy';

type DepthOf = (key: Key) => number | undefined;

/**
 * Searches outward from the position asked about. Where there is just one goal, a second search comes to meet it,
 * and is kept from question to question. So is every position found to lie on a shortest way.
 */
export class Nearby implements Strategy {
  readonly fromGoal: Layers | null = null;
  readonly #graph: Graph;
  readonly #start: Position;
  readonly #fromHere: Layers;
  readonly #toGoal: DepthOf;
  readonly #onTheWay: KeySet;
  readonly #distancesOnTheWay: Int32Array;
  readonly #key: Key;

  constructor(graph: Graph, start: Position) {
    const { keyLength, limit, goal } = graph;
    this.#graph = graph;
    this.#start = start;
    this.#fromHere = new Layers(keyLength, limit, graph.forward);
    this.#onTheWay = new KeySet(keyLength, limit);
    this.#distancesOnTheWay = new Int32Array(limit);
    this.#key = new Int32Array(keyLength);
    if (typeof goal === 'function') {
      this.#toGoal = (key) => (goal(key) ? 0 : undefined);
    } else {
      const fromGoal = new Layers(keyLength, goal.limit, goal.backward);
      fromGoal.beginAt(goal.key);
      this.fromGoal = fromGoal;
      this.#toGoal = (key) => fromGoal.depthOf(key);
    }
  }

  get size(): number {
    return this.#fromHere.keys.size + (this.fromGoal?.keys.size ?? 0);
  }

  classOf(position: Position): string {
    return this.#graph.keyOf(position).join();
  }

  recall(position: Position): Distance | undefined {
    const key = this.#graph.keyOf(position);
    const distance = this.#toGoal(key) ?? this.#recallOnTheWay(key);
    // A finished search from the goal has found every winnable position, except perhaps a start that no move leads to.
    const isDead = distance === undefined && this.fromGoal?.frontier === 0 && !samePosition(position, this.#start);
    return isDead ? null : distance;
  }

  *find(position: Position, budget = Infinity): Search<Distance | OutOfReach> {
    const recalled = this.recall(position);
    if (recalled !== undefined) return recalled;
    this.#fromHere.beginAt(this.#graph.keyOf(position));
    const found = yield* this.#meet(budget);
    if (typeof found === 'number') yield* this.#keepShortestWays(found);
    return found;
  }

  /** Adds a layer at whichever end has the smaller frontier, until the two touch. */
  *#meet(budget: number): Search<Distance | OutOfReach> {
    const [here, there] = [this.#fromHere, this.fromGoal];
    const mostThere = there ? Math.min(there.limit, there.keys.size + budget) : 0;
    do {
      if (there && there.frontier < here.frontier && here.radius > 0 && there.keys.size < mostThere) {
        if (!(yield* there.grow(mostThere, here.keys.size))) continue;
        const rest = yield* this.#least(there, there.radius, (key) => here.depthOf(key));
        if (rest < Infinity) return there.radius + rest;
      } else {
        const depth = here.radius + 1;
        const isFinished = yield* here.grow(budget, there?.keys.size);
        const rest = yield* this.#least(here, depth, this.#toGoal);
        // A half-built layer can prove the distance too, unless it is the first: there, a later key might be nearer the
        // goal.
        if (rest < Infinity && (isFinished || depth > 1)) return depth + rest;
        if (!isFinished) return { moreThan: depth > 1 ? here.radius + (there?.radius ?? 0) : 0 };
      }
    } while (here.frontier > 0 && there?.frontier !== 0);
    return null;
  }

  /** The least depth, seen from the other end, of any key in the newest layer. */
  *#least(layers: Layers, depth: number, depthOf: DepthOf): Search<number> {
    let least = Infinity;
    for (let number = layers.startOf(depth); number < layers.keys.size; number++) {
      least = Math.min(least, depthOf(layers.keys.read(number, this.#key)) ?? Infinity);
      if (isPauseDue(number)) yield this.size;
    }
    return least;
  }

  /** Works back through the layers: a position is on a shortest way if a move leads from it to one that is. */
  *#keepShortestWays(distance: number): Search<void> {
    const here = this.#fromHere;
    if (this.#onTheWay.size + here.keys.size > this.#graph.limit) this.#onTheWay.clear();
    const deepest = Math.max(0, distance - (this.fromGoal?.radius ?? 0) - 1);
    for (let depth = deepest; depth >= 0; depth--) {
      const distanceOf = depth === deepest ? this.#toGoal : this.#recallOnTheWay;
      const left = distance - depth;
      for (let number = here.startOf(depth); number < here.ends[depth]; number++) {
        const key = here.keys.read(number, this.#key);
        if (this.#hasNeighbourAt(left - 1, key, distanceOf)) this.#keep(key, left);
        if (isPauseDue(number)) yield this.size;
      }
    }
  }

  #hasNeighbourAt(distance: number, key: Key, distanceOf: DepthOf): boolean {
    let isFound = false;
    this.#graph.forward(key, (neighbour) => {
      isFound ||= distanceOf(neighbour) === distance;
      return !isFound;
    });
    return isFound;
  }

  #keep(key: Key, distance: number): void {
    this.#onTheWay.add(key);
    this.#distancesOnTheWay[this.#onTheWay.numberOf(key)] = distance;
  }

  readonly #recallOnTheWay: DepthOf = (key) => {
    const number = this.#onTheWay.numberOf(key);
    return number === ABSENT ? undefined : this.#distancesOnTheWay[number];
  };
}
