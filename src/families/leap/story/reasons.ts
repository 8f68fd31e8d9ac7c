// Why a hop is made. One that gains nothing itself is explained by the next one that does.
import type { Move, Position } from '../../../core/puzzle';
import { FARTHEST_AIM } from '../../../core/story';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, WHITE } from '../rules/setup';
import type { Leap, Trail } from './trail';

/** How far ahead a person can be asked to see a jam coming. */
const JAM_HORIZON = 4;

export type Reason =
  | { readonly kind: 'passes' | 'settles' }
  /** The frog on `pad` could move instead, but that soon jams. `pairs` is its colour, if it would slide up to its like. */
  | { readonly kind: 'avoidsJam'; readonly pad: number; readonly pairs?: number }
  /** It leaves the pad on which `gain` lands, or else brings an empty pad nearer to that one. */
  | { readonly kind: 'makesRoom' | 'prepares'; readonly gain: Leap };

/** Why a hop may look like a mistake: it goes against the frog's own way, or leaves a pad where the goal wants it. */
export type Setback = 'goesBack' | 'leavesHome';

function mustJam(puzzle: LeapPuzzle, position: Position, within: number = JAM_HORIZON): boolean {
  if (puzzle.isGoal(position)) return false;
  const moves = puzzle.moves(position);
  if (moves.length === 0 || puzzle.jammed(position).length > 0) return true;
  return within > 0 && moves.every((move) => mustJam(puzzle, puzzle.apply(position, move), within - 1));
}

export function setbackOf({ setup, oneWay }: LeapPuzzle, { frog, from, to, onward, passed }: Leap): Setback | null {
  if (oneWay || passed.length > 0) return null;
  if (frog === (onward ? BLACK : WHITE)) return 'goesBack';
  return setup.goal[from] === frog && setup.goal[to] !== frog ? 'leavesHome' : null;
}

/** The colour of a frog that slides up to another of its colour, which is how most jams begin. */
function pairedBy(puzzle: LeapPuzzle, position: Position, { from, to }: Move): number | undefined {
  const [pad, beyond] = [Number(from), 2 * Number(to) - Number(from)];
  const isInLine = puzzle.hopBetween({ from, to: beyond })?.over.join() === String(to);
  return isInLine && position[beyond] === position[pad] ? position[pad] : undefined;
}

export function reasonFor(puzzle: LeapPuzzle, { positions, leaps }: Trail, step: number): Reason | null {
  const leap = leaps[step];
  if (leap.isHome && leap.passed.length > 0) return { kind: 'passes' };
  const before = positions[step];
  // Where frogs can turn back nothing jams, and looking for a jam would only take time.
  const others = puzzle.oneWay ? puzzle.moves(before) : [];
  const jams = (pad: unknown): boolean =>
    others.every((move) => move.from !== pad || mustJam(puzzle, puzzle.apply(before, move)));
  const trap = others.find(({ from, to }) => from !== leap.from && to === leap.to && jams(from));
  if (trap && !leap.isHome) return { kind: 'avoidsJam', pad: Number(trap.from), pairs: pairedBy(puzzle, before, trap) };
  if (leap.passed.length > 0) return { kind: 'passes' };

  const ahead = leaps.slice(step + 1, step + 1 + FARTHEST_AIM);
  const gain = ahead.find(({ passed, isHome }) => passed.length > 0 || isHome);
  const follower = ahead.find(({ to }) => to === leap.from);
  if (follower && follower === gain && (gain.passed.length > 0 || !leap.isHome)) return { kind: 'makesRoom', gain };
  if (leap.isHome) return { kind: 'settles' };
  return gain ? { kind: 'prepares', gain } : null;
}
