// Make no jam: in a row where frogs only go forward, rule out the moves that spoil it, and make one that is left.
import { FORESIGHT, type Rule } from '../../../core/method';
import { range } from '../../../core/numbers';
import type { Move, Position } from '../../../core/puzzle';
import { LeapPuzzle } from '../rules/puzzle';
import { BLACK, isNumbered, WHITE } from '../rules/setup';
import { homesOf } from './homes';

/** How a move spoils the game: it takes a frog past its own pad, it jams, or every way on from it does. */
type Harm = 'overshoots' | 'jams' | 'jamsSoon';

function openedAt(first: number, cells: Position): Position {
  return [...cells.slice(first), ...cells.slice(0, first)];
}

/** The same row with its frogs kept to going forward. A ring is opened into a row that begins at the pad `first`. */
function forwardOnly({ setup }: LeapPuzzle, first: number): LeapPuzzle {
  const [start, goal] = [openedAt(first, setup.start), openedAt(first, setup.goal)];
  return new LeapPuzzle({ ...setup, start, goal, back: false, ring: false });
}

/** Whether some frog is too far right or left for its place in the goal, or in a pond too far down or up. */
export function overshoots({ setup: { goal, width } }: LeapPuzzle, position: Position): boolean {
  const axes = [(pad: number) => pad % width, (pad: number) => Math.floor(pad / width)];
  return axes.some((along) => {
    const places = (cells: Position, colour: number): number[] =>
      cells.flatMap((cell, pad) => (cell === colour ? along(pad) : [])).sort((one, other) => one - other);
    const [whiteEnds, blackEnds] = [places(goal, WHITE), places(goal, BLACK)];
    return (
      places(position, WHITE).some((place, nth) => place > whiteEnds[nth]) ||
      places(position, BLACK).some((place, nth) => place < blackEnds[nth])
    );
  });
}

/** Looks `foresight` moves ahead, counting this one. */
export function harmOf(row: LeapPuzzle, position: Position, move: Move, foresight: number = FORESIGHT): Harm | null {
  const after = row.apply(position, move);
  if (row.isGoal(after)) return null;
  if (overshoots(row, after)) return 'overshoots';
  if (row.jammed(after).length > 0) return 'jams';
  return foresight > 1 && row.moves(after).every((next) => harmOf(row, after, next, foresight - 1)) ? 'jamsSoon' : null;
}

function jumpsOtherColour(row: LeapPuzzle, position: Position, move: Move): boolean {
  return row.hopBetween(move)?.over.some((pad) => position[pad] !== position[Number(move.from)]) ?? false;
}

function safeMoves(row: LeapPuzzle, position: Position): Move[] {
  const safe = row.moves(position).filter((move) => !harmOf(row, position, move));
  const jumps = safe.filter((move) => jumpsOtherColour(row, position, move));
  return jumps.length > 0 ? jumps : safe;
}

/** Of several safe moves it takes one by the frog that is nearest its place, except that the `opener` colour begins. */
function noJamRule(puzzle: LeapPuzzle, first: number, opener: number): Rule {
  const row = forwardOnly(puzzle, first);
  const pads = openedAt(first, range(puzzle.setup.width));
  return {
    method: 'no-jam',
    spots: pads,
    next(onBoard, last) {
      const position = openedAt(first, onBoard);
      const homes = homesOf(position, row.setup.goal);
      const toGo = ({ from }: Move): number => Math.abs(homes[Number(from)] - Number(from));
      const safe = safeMoves(row, position).sort((one, other) => toGo(one) - toGo(other));
      const move = safe.find(({ from }) => last || position[Number(from)] === opener) ?? safe.at(0);
      if (!move) return null;
      const otherwise = safe.length < row.moves(position).length ? 'avoid' : 'free';
      const line = jumpsOtherColour(row, position, move) ? 'cross' : otherwise;
      return { move: { from: pads[Number(move.from)], to: pads[Number(move.to)] }, line, spots: pads };
    },
  };
}

/** A ring is opened at the first pad that leaves every frog's place ahead of it. */
export function noJamRules(puzzle: LeapPuzzle): Rule[] {
  const { start, width, ring } = puzzle.setup;
  if (width < start.length || start.some(isNumbered)) return [];
  const first = range(ring ? width : 1).find((pad) => !overshoots(forwardOnly(puzzle, pad), openedAt(pad, start)));
  return first === undefined ? [] : [WHITE, BLACK].map((opener) => noJamRule(puzzle, first, opener));
}
