import { type Move, type Position, type Puzzle, samePosition } from '../../../core/puzzle';
import type { NoteOf } from '../../../core/result';
import type { LeapWords } from '../words/words';
import { type Hop, hopRefusal, hopsByCell } from './hops';
import { Jams } from './jams';
import { formatLeapId, formatPond } from './notation';
import { EMPTY, isFrog, isNumbered, type LeapSetup, NO_PAD } from './setup';

export class LeapPuzzle implements Puzzle {
  readonly family = 'leap';
  readonly movesAtOnce = true;
  readonly oneWay: boolean;
  readonly setup: LeapSetup;
  readonly id: string;
  readonly start: Position;
  /** The one position that wins. The searches work back from it, so no other may count as a win. */
  readonly goal: Position;
  readonly spots: readonly number[];
  readonly obstacle: NoteOf<LeapWords['obstacles']> | null;
  readonly hopsFrom: readonly (readonly Hop[])[];
  readonly #jams: Jams;

  constructor(setup: LeapSetup) {
    this.setup = setup;
    this.id = formatLeapId(setup);
    this.start = setup.start;
    this.goal = setup.goal;
    this.spots = [...setup.start.keys()].filter((cell) => setup.start[cell] !== NO_PAD);
    this.oneWay = !setup.back && !setup.ring && !setup.start.some(isNumbered);
    this.hopsFrom = hopsByCell(setup);
    this.#jams = new Jams(setup, this.hopsFrom, this.goal);
    this.obstacle = setup.start.includes(EMPTY) || this.isGoal(setup.start) ? null : ['noEmptyPad'];
  }

  hopBetween({ from, to }: Move): Hop | undefined {
    return this.hopsFrom[Number(from)].find((hop) => hop.to === to);
  }

  moves(position: Position): Move[] {
    const moves: Move[] = [];
    for (const from of this.spots) {
      const frog = position[from];
      if (frog === EMPTY) continue;
      for (const hop of this.hopsFrom[from]) {
        if (position[hop.to] === EMPTY && !hopRefusal(this.setup, position, frog, hop)) moves.push(hop);
      }
    }
    return moves;
  }

  apply(position: Position, move: Move): Position {
    const next = position.slice();
    next[Number(move.to)] = position[Number(move.from)];
    next[Number(move.from)] = EMPTY;
    return next;
  }

  isGoal(position: Position): boolean {
    return samePosition(position, this.goal);
  }

  goalsMet(position: Position): boolean[] {
    return position.map((cell, index) => isFrog(cell) && cell === this.goal[index]);
  }

  jammed(position: Position): number[] {
    return this.#jams.in(position);
  }

  /** The frogs that are home for good. */
  settled(position: Position): number[] {
    return this.isGoal(position) ? this.spots.filter((cell) => isFrog(position[cell])) : this.#jams.settled(position);
  }

  format(position: Position): string {
    return formatPond({ width: this.setup.width, cells: position });
  }
}
