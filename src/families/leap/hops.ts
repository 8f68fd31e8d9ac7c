import { range } from '../../core/numbers';
import { BLACK, EMPTY, type LeapOptions, type LeapSetup, NO_PAD, WHITE } from './setup';

/** A straight line from one pad to another: a slide if nothing is between them, else a jump. */
export interface Hop {
  readonly from: number;
  readonly to: number;
  readonly over: readonly number[];
}

export type HopRefusal = 'backward' | 'overGap' | 'overOwn';

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** For each cell, the hops from it that the shape of the pond allows. */
export function hopsByCell({ width, start, far }: LeapSetup): Hop[][] {
  const isPad = (column: number, row: number): boolean =>
    column >= 0 && column < width && (start[row * width + column] ?? NO_PAD) !== NO_PAD;

  return start.map((cell, from) => {
    if (cell === NO_PAD) return [];
    const [column, row] = [from % width, Math.floor(from / width)];
    return DIRECTIONS.flatMap(([across, down]) => {
      const cellAt = (length: number): number => from + length * (across + down * width);
      const hops: Hop[] = [];
      for (let length = 1; length <= (far ? 3 : 2); length++) {
        if (!isPad(column + length * across, row + length * down)) break;
        hops.push({ from, to: cellAt(length), over: range(length - 1).map((passed) => cellAt(passed + 1)) });
      }
      return hops;
    });
  });
}

export function goesBackward(options: LeapOptions, frog: number, hop: Hop): boolean {
  return !options.back && frog === (hop.to > hop.from ? BLACK : WHITE);
}

/** Why this frog may not make this hop, given that the pad at its end is free; null if it may. */
export function hopRefusal(options: LeapOptions, cells: ArrayLike<number>, frog: number, hop: Hop): HopRefusal | null {
  if (goesBackward(options, frog, hop)) return 'backward';
  for (const passed of hop.over) {
    if (cells[passed] === EMPTY) return 'overGap';
    if (cells[passed] === frog && !options.own) return 'overOwn';
  }
  return null;
}
