import { sum } from '../../../core/numbers';
import type { Move, Position, Puzzle, Spot } from '../../../core/puzzle';
import type { NoteOf } from '../../../core/result';
import type { PourWords } from '../words/words';
import { formatAmount } from './amount';
import { formatPourId } from './notation';
import { findObstacle } from './obstacle';
import type { PourSetup } from './setup';

export type PourRefusal =
  'fromDrain' | 'intoTap' | 'tapToDrain' | 'fromDrinker' | 'drinkerAtTap' | 'empty' | 'full' | 'overShare';

export class PourPuzzle implements Puzzle {
  readonly family = 'pour';
  readonly movesAtOnce = false;
  readonly oneWay = false;
  readonly setup: PourSetup;
  readonly id: string;
  readonly start: Position;
  readonly spots: readonly Spot[];
  readonly obstacle: NoteOf<PourWords['obstacles']> | null;
  readonly #pairs: readonly Move[];

  constructor(setup: PourSetup) {
    this.setup = setup;
    this.id = formatPourId(setup);
    this.start = setup.start;
    const spots: Spot[] = [...setup.vessels.keys()];
    if (setup.tap) spots.unshift('tap');
    if (setup.drain) spots.push('drain');
    this.spots = spots;
    this.#pairs = spots.flatMap((from) => spots.filter((to) => to !== from).map((to) => ({ from, to })));
    this.obstacle = this.isGoal(this.start) ? null : findObstacle(setup);
  }

  /** Why nothing can leave this spot, wherever it might go. */
  sourceRefusal(position: Position, from: Spot): PourRefusal | null {
    if (from === 'drain') return 'fromDrain';
    if (from === 'tap') return null;
    if (this.setup.vessels[from].drinker) return 'fromDrinker';
    return position[from] === 0 ? 'empty' : null;
  }

  /** Why the rules forbid this move; null if they allow it. */
  refusal(position: Position, { from, to }: Move): PourRefusal | null {
    const atSource = this.sourceRefusal(position, from);
    if (atSource) return atSource;
    if (to === 'tap') return 'intoTap';
    if (to === 'drain') return from === 'tap' ? 'tapToDrain' : null;
    const { capacity, drinker } = this.setup.vessels[to];
    if (!drinker) return position[to] === capacity ? 'full' : null;
    if (typeof from !== 'number') return 'drinkerAtTap';
    return position[to] + position[from] > capacity ? 'overShare' : null;
  }

  moves(position: Position): Move[] {
    return this.#pairs.filter((move) => this.refusal(position, move) === null);
  }

  /** A pour goes on until the source is empty or the target is full. */
  amountMoved(position: Position, { from, to }: Move): number {
    const supply = typeof from === 'number' ? position[from] : Infinity;
    const room = typeof to === 'number' ? this.setup.vessels[to].capacity - position[to] : Infinity;
    return Math.min(supply, room);
  }

  apply(position: Position, move: Move): Position {
    const amount = this.amountMoved(position, move);
    const next = position.slice();
    if (typeof move.from === 'number') next[move.from] -= amount;
    if (typeof move.to === 'number') next[move.to] += amount;
    return next;
  }

  isGoal(position: Position): boolean {
    const { goal } = this.setup;
    if (goal.kind === 'sum') return sum(position) === goal.total;
    if (goal.kind === 'any') return this.goalsMet(position).filter(Boolean).length === goal.amounts.length;
    return goal.amounts.every((amount, vessel) => amount === null || amount === position[vessel]);
  }

  goalsMet(position: Position): boolean[] {
    const { goal } = this.setup;
    if (goal.kind === 'sum') return position.map((amount) => amount > 0 && this.isGoal(position));
    if (goal.kind === 'each') return position.map((amount, vessel) => amount === goal.amounts[vessel]);
    const unclaimed = [...goal.amounts];
    return position.map((amount) => {
      const claim = unclaimed.indexOf(amount);
      if (claim >= 0) unclaimed.splice(claim, 1);
      return claim >= 0;
    });
  }

  jammed(): number[] {
    return [];
  }

  format(position: Position): string {
    return position.map(formatAmount).join('-');
  }
}
