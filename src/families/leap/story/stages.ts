// Cuts a route of hops into stages, by the first of four patterns that it shows.
import { range } from '../../../core/numbers';
import type { LeapPuzzle } from '../rules/puzzle';
import { EMPTY, isNumbered } from '../rules/setup';
import { alternationOf, sweepEnds, type Trail } from './trail';

export type Cut = { readonly end: number } & (
  | { readonly kind: 'interlace' | 'pass' | 'part' }
  /** The gap travels one way between two pads. */
  | { readonly kind: 'sweep'; readonly from: number; readonly to: number }
  /** No later move touches these rows. */
  | { readonly kind: 'rows'; readonly rows: readonly number[] }
  | { readonly kind: 'home'; readonly frogs: readonly number[] }
);

/** With shorter sweeps than this, on average, the gap only seems to wander. */
const SHORTEST_SWEEP = 2.5;
const MOST_STAGES = 8;
const SHORTEST_STAGE = 3;

/** In a row of two colours, they may first interlace, then pass through each other, and then part. */
function byColours({ setup }: LeapPuzzle, { positions, leaps }: Trail): Cut[] | null {
  if (setup.width < setup.start.length || setup.ring || setup.start.some(isNumbered)) return null;
  const ends = sweepEnds(leaps);
  const alternationAt = (step: number): number => alternationOf(positions[step]);
  const peak = ends.reduce((most, end) => Math.max(most, alternationAt(end)), 0);
  if (peak <= alternationAt(0) || peak <= alternationAt(leaps.length)) return null;
  const peaks = ends.filter((end) => alternationAt(end) === peak);
  const [first, last] = [peaks[0], peaks[peaks.length - 1]];
  const isPassing = leaps.slice(first, last).some(({ passed }) => passed.length > 0);
  return [
    { kind: 'interlace', end: first },
    ...(isPassing ? [{ kind: 'pass', end: last } as const] : []),
    { kind: 'part', end: leaps.length },
  ];
}

function bySweeps({ setup, oneWay }: LeapPuzzle, { leaps }: Trail): Cut[] | null {
  const hasOneGap = setup.start.filter((cell) => cell === EMPTY).length === 1;
  if (setup.width < setup.start.length || setup.ring || oneWay || !hasOneGap) return null;
  const ends = sweepEnds(leaps);
  if (ends.length < 2 || ends.length > MOST_STAGES || leaps.length < SHORTEST_SWEEP * ends.length) return null;
  return ends.map((end, index) => ({
    kind: 'sweep',
    end,
    from: leaps[ends[index - 1] ?? 0].to,
    to: leaps[end - 1].from,
  }));
}

/** Keeps the last of these steps, and each earlier one that leaves a stage of `shortest` moves on both sides. */
function thinned(steps: readonly number[], last: number, shortest: number): number[] {
  const kept: number[] = [];
  for (const step of steps) if (step - (kept.at(-1) ?? 0) >= shortest && last - step >= shortest) kept.push(step);
  return [...kept, last];
}

function byRows({ setup: { start, width } }: LeapPuzzle, { leaps }: Trail): Cut[] | null {
  const rowOf = (pad: number): number => Math.floor(pad / width);
  const rows = range(start.length / width);
  const finished = rows.map(
    (row) => 1 + leaps.findLastIndex(({ from, to }) => rowOf(from) === row || rowOf(to) === row),
  );
  const ends = thinned(
    finished.toSorted((one, other) => one - other),
    leaps.length,
    SHORTEST_STAGE,
  );
  // A first stage that is most of the route would tell nothing.
  if (ends.length < 2 || ends[0] > leaps.length / 2) return null;
  return ends.map((end, index) => ({
    kind: 'rows',
    end,
    rows: rows.filter((row) => finished[row] > (ends[index - 1] ?? 0) && finished[row] <= end),
  }));
}

function byHomes({ leaps }: Trail): Cut[] {
  const arrivals = leaps.flatMap(({ isHome }, step) => (isHome ? step + 1 : []));
  const ends = thinned(arrivals, leaps.length, Math.max(SHORTEST_STAGE, leaps.length / 5));
  return ends.map((end, index) => ({
    kind: 'home',
    end,
    frogs: leaps.slice(ends[index - 1] ?? 0, end).flatMap(({ frog, isHome }) => (isHome ? frog : [])),
  }));
}

export function cutsOf(puzzle: LeapPuzzle, trail: Trail): Cut[] {
  return byColours(puzzle, trail) ?? bySweeps(puzzle, trail) ?? byRows(puzzle, trail) ?? byHomes(trail);
}
