// Whether a move that the lesson did not ask for is as good as its own, and if so how the lesson goes on from it.
import { FORESIGHT, movesOf, type Turn } from '../../core/method';
import { positionsFrom } from '../../core/moves';
import { legalMoves, type Move, type Position, type Puzzle, positionKey, type Spot, sameMove } from '../../core/puzzle';

/** The line of a turn that no method asked for, but which leads back to the method's way. */
export const DETOUR = 'detour';

/** The same turns with two spots exchanged, if the player has only used one of two equal vessels for the other. */
export function withTwin(puzzle: Puzzle, from: Position, turns: readonly Turn[], played: Move): Turn[] | null {
  const end = played.from === turns[0].move.from ? 'to' : 'from';
  const [one, other] = [turns[0].move[end], played[end]];
  if (typeof one !== 'number' || typeof other !== 'number') return null;
  const swap = (spot: Spot): Spot => (spot === one ? other : spot === other ? one : spot);
  const swapped = turns.map((turn) => ({
    ...turn,
    move: { from: swap(turn.move.from), to: swap(turn.move.to) },
    spots: turn.spots.map(swap),
  }));
  const planned = positionsFrom(puzzle, from, movesOf(turns));
  const mirrored = positionsFrom(puzzle, from, movesOf(swapped));
  const isAlike = planned.every(
    (position, step) =>
      puzzle.isGoal(position) === puzzle.isGoal(mirrored[step]) &&
      position.every((value, spot) => value === mirrored[step][Number(swap(spot))]),
  );
  const isLegal = (): boolean =>
    swapped.every(({ move }, step) => puzzle.moves(mirrored[step]).some((legal) => sameMove(legal, move)));
  return sameMove(swapped[0].move, played) && isAlike && isLegal() ? swapped : null;
}

/** The shortest turns that begin with the player's move and soon meet the planned way, if they lose no time. */
export function rejoining(puzzle: Puzzle, from: Position, turns: readonly Turn[], played: Move): Turn[] | null {
  const stepOf = new Map(
    positionsFrom(puzzle, from, movesOf(turns)).map((position, step) => [positionKey(position), step]),
  );
  function detours(position: Position, moves: Move[]): Turn[][] {
    const step = puzzle.isGoal(position) ? turns.length : stepOf.get(positionKey(position));
    if (step !== undefined) {
      const detour = moves.map((move) => ({ ...turns[0], move, line: DETOUR }));
      return step < moves.length ? [] : [[...detour, ...turns.slice(step)]];
    }
    const onward = moves.length < FORESIGHT ? legalMoves(puzzle, position) : [];
    return onward.flatMap((move) => detours(puzzle.apply(position, move), [...moves, move]));
  }
  return detours(puzzle.apply(from, played), [played]).sort((one, other) => one.length - other.length)[0] ?? null;
}
