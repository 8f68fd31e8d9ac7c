import { BLACK, EMPTY, type LeapOptions, type LeapSetup, NO_PAD, WHITE } from './setup';

/** A straight line from one pad to another: a slide if nothing is between them, else a jump. */
export interface Hop {
  readonly from: number;
  readonly to: number;
  readonly over: readonly number[];
  /** The way that white goes: right, down, or round a ring towards the higher numbers. */
  readonly onward: boolean;
}

export type HopRefusal = 'backward' | 'overGap' | 'overOwn';

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** For each cell, the hops from it that the shape of the pond allows. */
export function hopsByCell({ width, start, far, ring }: LeapSetup): Hop[][] {
  const padAt = (column: number, row: number): number | null => {
    const wrapped = ring ? (column + width) % width : column;
    const cell = row * width + wrapped;
    return wrapped >= 0 && wrapped < width && (start[cell] ?? NO_PAD) !== NO_PAD ? cell : null;
  };

  return start.map((cell, from) => {
    if (cell === NO_PAD) return [];
    const [column, row] = [from % width, Math.floor(from / width)];
    return DIRECTIONS.flatMap(([across, down]) => {
      const hops: Hop[] = [];
      for (let length = 1; length <= (far ? 3 : 2); length++) {
        const to = padAt(column + length * across, row + length * down);
        if (to === null) break;
        hops.push({ from, to, over: hops.map((shorter) => shorter.to), onward: across + down > 0 });
      }
      return hops;
    });
  });
}

export function goesBackward(options: LeapOptions, frog: number, hop: Hop): boolean {
  return !options.back && frog === (hop.onward ? BLACK : WHITE);
}

/** Why this frog may not make this hop, given that the pad at its end is free; null if it may. */
export function hopRefusal(options: LeapOptions, cells: ArrayLike<number>, frog: number, hop: Hop): HopRefusal | null {
  if (goesBackward(options, frog, hop)) return 'backward';
  for (let at = 0; at < hop.over.length; at++) {
    const passed = cells[hop.over[at]];
    if (passed === EMPTY) return 'overGap';
    if (passed === frog && !options.own) return 'overOwn';
  }
  return null;
}
