import { type Move, type Position, type Puzzle, samePosition } from '../../core/puzzle';
import type { NoteOf } from '../../core/result';
import { goesBackward, type Hop, hopRefusal, hopsByCell } from './hops';
import { formatLeapId, formatPond } from './notation';
import { EMPTY, isFrog, isNumbered, type LeapSetup, NO_PAD } from './setup';
import type { LeapWords } from './words';

export class LeapPuzzle implements Puzzle {
  readonly family = 'leap';
  readonly movesAtOnce = true;
  readonly oneWay: boolean;
  readonly setup: LeapSetup;
  readonly id: string;
  readonly start: Position;
  readonly spots: readonly number[];
  readonly obstacle: NoteOf<LeapWords['obstacles']> | null;
  readonly hopsFrom: readonly (readonly Hop[])[];

  constructor(setup: LeapSetup) {
    this.setup = setup;
    this.id = formatLeapId(setup);
    this.start = setup.start;
    this.spots = [...setup.start.keys()].filter((cell) => setup.start[cell] !== NO_PAD);
    this.oneWay = !setup.back && !setup.ring && !setup.start.some(isNumbered);
    this.hopsFrom = hopsByCell(setup);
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
    return samePosition(position, this.setup.goal);
  }

  goalsMet(position: Position): boolean[] {
    return position.map((cell, index) => isFrog(cell) && cell === this.setup.goal[index]);
  }

  /**
   * Supposes that every frog is stuck, then frees each one that could move if the unstuck ones cleared the way.
   * Whoever is left can never move again, which is a jam if one of them is not home.
   */
  jammed(position: Position): number[] {
    const stuck = new Set(this.spots.filter((cell) => isFrog(position[cell])));
    const mightHop = (frog: number, hop: Hop): boolean =>
      !goesBackward(this.setup, frog, hop) &&
      !stuck.has(hop.to) &&
      (this.setup.own || !hop.over.some((passed) => stuck.has(passed) && position[passed] === frog));

    for (let before = Infinity; stuck.size < before; ) {
      before = stuck.size;
      for (const cell of stuck) {
        if (this.hopsFrom[cell].some((hop) => mightHop(position[cell], hop))) stuck.delete(cell);
      }
    }
    return [...stuck].filter((cell) => position[cell] !== this.setup.goal[cell]);
  }

  format(position: Position): string {
    return formatPond({ width: this.setup.width, cells: position });
  }
}
