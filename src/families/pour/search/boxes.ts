import { sum } from '../../../core/numbers';

/** The whole numbers from `least` to `most`. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

/** A set of positions: a span of amounts for each vessel. */
export type Box = readonly Span[];

function isEmpty(box: Box): boolean {
  return box.some(({ least, most }) => least > most);
}

export function narrowed(box: Box, vessel: number, least: number, most: number = least): Box {
  return box.with(vessel, { least: Math.max(least, box[vessel].least), most: Math.min(most, box[vessel].most) });
}

/** Splits off the positions in which one of `pourers` is empty or full, as boxes that do not overlap. */
export function* restingBoxes(box: Box, capacities: readonly number[], pourers: readonly number[]): Generator<Box> {
  let rest = box;
  for (const vessel of pourers) {
    const ends = [narrowed(rest, vessel, 0), narrowed(rest, vessel, capacities[vessel])];
    yield* ends.filter((end) => !isEmpty(end));
    rest = narrowed(rest, vessel, 1, capacities[vessel] - 1);
  }
}

/** How many positions of a box have this total; all of them where `total` is null. */
export function countIn(box: Box, total: number | null): number {
  const widths = box.map(({ least, most }) => most - least + 1);
  if (total === null) return widths.reduce((product, width) => product * width, 1);

  // Inclusion and exclusion: the ways to share out `spare`, less those that overfill some vessel.
  const ways = (vessel: number, spare: number): bigint => {
    if (spare < 0) return 0n;
    if (vessel === box.length) return binomial(spare + box.length - 1, box.length - 1);
    return ways(vessel + 1, spare) - ways(vessel + 1, spare - widths[vessel]);
  };
  return Number(ways(0, total - sum(box.map(({ least }) => least))));
}

function binomial(items: number, chosen: number): bigint {
  let ways = 1n;
  for (let taken = 1; taken <= chosen; taken++) ways = (ways * BigInt(items - chosen + taken)) / BigInt(taken);
  return ways;
}

/** The index of each position of a box that has this total; of all of them where `total` is null. */
export function indexesIn(box: Box, total: number | null, strides: readonly number[]): Generator<number> {
  const leastAfter = box.map((_, vessel) => sum(box.slice(vessel + 1).map(({ least }) => least)));
  const mostAfter = box.map((_, vessel) => sum(box.slice(vessel + 1).map(({ most }) => most)));

  function* fill(vessel: number, used: number, index: number): Generator<number> {
    let { least, most } = box[vessel];
    if (total !== null) {
      least = Math.max(least, total - used - mostAfter[vessel]);
      most = Math.min(most, total - used - leastAfter[vessel]);
    }
    for (let amount = least; amount <= most; amount++) {
      if (vessel === box.length - 1) yield index + amount * strides[vessel];
      else yield* fill(vessel + 1, used + amount, index + amount * strides[vessel]);
    }
  }
  return fill(0, 0, 0);
}
