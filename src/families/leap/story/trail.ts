// The plain facts of a route of hops, from which its stages and reasons are read.
import { positionsFrom } from '../../../core/moves';
import type { Move, Position } from '../../../core/puzzle';
import type { Hop } from '../rules/hops';
import type { LeapPuzzle } from '../rules/puzzle';
import { isFrog } from '../rules/setup';

export interface Leap extends Hop {
  readonly frog: number;
  /** This frog never moves again. */
  readonly isHome: boolean;
  /** The frogs that it jumps, and that are the wrong way round with it until then. */
  readonly passed: readonly number[];
}

export interface Trail {
  /** The first position, and the one after each move. */
  readonly positions: readonly Position[];
  readonly leaps: readonly Leap[];
}

function hopsOf(puzzle: LeapPuzzle, moves: readonly Move[]): Hop[] {
  return moves.flatMap((move) => puzzle.hopBetween(move) ?? []);
}

/** Reads the route backward, which tells where the frog on each pad is to end, and whether it is to move again. */
export function trailOf(puzzle: LeapPuzzle, moves: readonly Move[], from: Position): Trail {
  const { width, ring } = puzzle.setup;
  const positions = positionsFrom(puzzle, from, moves);
  const isLine = width === from.length && !ring;
  const ends = from.map((_, pad) => ({ pad, movesAgain: false }));
  const leaps = hopsOf(puzzle, moves)
    .map((hop, step) => ({ hop, before: positions[step] }))
    .reverse()
    .map(({ hop, before }): Leap => {
      const frog = before[hop.from];
      const end = ends[hop.to];
      const mustPass = (pad: number): boolean => !isLine || end.pad > ends[pad].pad === hop.onward;
      const passed = hop.over.filter((pad) => before[pad] !== frog && mustPass(pad)).map((pad) => before[pad]);
      ends[hop.from] = { pad: end.pad, movesAgain: true };
      return { ...hop, frog, isHome: !end.movesAgain, passed };
    });
  return { positions, leaps: leaps.reverse() };
}

/** The steps at which a run of moves ends, where `belongTogether` says which moves continue a run. */
export function runEnds<Item>(items: readonly Item[], belongTogether: (one: Item, next: Item) => boolean): number[] {
  return items.flatMap((item, step) =>
    step + 1 < items.length && belongTogether(item, items[step + 1]) ? [] : step + 1,
  );
}

/** A sweep is a run of moves that all go one way. Where frogs only go forward, it is a run of one colour. */
export function sweepEnds(hops: readonly Hop[]): number[] {
  return runEnds(hops, (one, next) => one.onward === next.onward);
}

/** How many neighbours along a row differ in colour, whatever empty pads lie between them. */
export function alternationOf(position: Position): number {
  const frogs = position.filter(isFrog);
  return frogs.filter((frog, place) => place > 0 && frog !== frogs[place - 1]).length;
}

/** A route is simpler to tell the less often it turns round, or turns from a row into a column. */
export function intricacyOf(puzzle: LeapPuzzle, moves: readonly Move[]): number {
  const hops = hopsOf(puzzle, moves);
  const isAcross = ({ from, to }: Hop): boolean => Math.abs(from - to) < puzzle.setup.width;
  return sweepEnds(hops).length + runEnds(hops, (one, next) => isAcross(one) === isAcross(next)).length;
}
