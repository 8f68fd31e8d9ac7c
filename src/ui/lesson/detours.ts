// How a lesson goes on after a move that it did not ask for: back on to its own way, or by the method from there.
import { FORESIGHT, type Methods, movesOf, type Turn, type Way } from '../../core/method';
import { positionsFrom } from '../../core/moves';
import { legalMoves, type Move, type Position, type Puzzle, positionKey, type Spot, sameMove } from '../../core/puzzle';
import type { Played } from './step';

/** The line of a turn that no method asked for, but which leads back to the method's way. */
export const DETOUR = 'detour';

/** Where a lesson stands: the moves made, the position that they led to, and the method's turns still to come. */
export interface Place extends Way {
  readonly puzzle: Puzzle;
  readonly methods: Methods;
  /** A number for each spot, the same for those that can stand in for each other. */
  readonly kinds: readonly number[];
  readonly moves: readonly Move[];
  readonly position: Position;
}

/** The turn with each spot of `before` replaced by the one at the same index of `after`. */
function renamed(turn: Turn, before: readonly Spot[], after: readonly Spot[]): Turn {
  const rename = (spot: Spot): Spot => after[before.indexOf(spot)] ?? spot;
  return { ...turn, move: { from: rename(turn.move.from), to: rename(turn.move.to) }, spots: turn.spots.map(rename) };
}

/** The spots in an order that takes no notice of which of some equal vessels holds what. */
function sortedSpots({ kinds }: Place, position: Position): number[] {
  return [...position.keys()].sort((one, other) => kinds[one] - kinds[other] || position[one] - position[other]);
}

function keyOf(place: Place, position: Position): string {
  return positionKey(sortedSpots(place, position).map((spot) => position[spot]));
}

/** Whether a move does just what the lesson's own would, if perhaps with another of some equal vessels. */
export function isAsPlanned(place: Place, move: Move): boolean {
  const { puzzle, position, turns } = place;
  return keyOf(place, puzzle.apply(position, move)) === keyOf(place, puzzle.apply(position, turns[0].move));
}

/** The fewest turns that follow the player's move, if they meet the planned way within three moves and lose no time. */
function rejoining(place: Place, played: Move): Turn[] | undefined {
  const { puzzle, position: from, turns } = place;
  const planned = positionsFrom(puzzle, from, movesOf(turns.slice(0, 2 * FORESIGHT)));
  const keys = planned.map((position) => keyOf(place, position));

  function waysBack(position: Position, detour: Turn[]): Turn[][] {
    const made = detour.length + 1;
    if (puzzle.isGoal(position)) return made <= turns.length ? [detour] : [];
    const step = keys.indexOf(keyOf(place, position));
    if (step >= 0) {
      const [before, after] = [planned[step], position].map((one) => sortedSpots(place, one));
      return step < made ? [] : [[...detour, ...turns.slice(step).map((turn) => renamed(turn, before, after))]];
    }
    return (made < FORESIGHT ? legalMoves(puzzle, position) : []).flatMap((move) =>
      waysBack(puzzle.apply(position, move), [...detour, { ...turns[0], move, line: DETOUR }]),
    );
  }
  const detourOf = (way: Turn[]): number => way.findLastIndex(({ line }) => line === DETOUR);
  return waysBack(puzzle.apply(from, played), [])
    .sort((one, other) => one.length - other.length || detourOf(one) - detourOf(other))
    .at(0);
}

/** The wins from each position are remembered, since a lesson replays all the player's moves after every new one. */
const known = new WeakMap<Puzzle, Map<string, Way[]>>();

/** The turns by which a method wins after the player's move, unless it would only come back to where that was made. */
function resuming({ puzzle, methods, method, position: from }: Place, played: Move): readonly Turn[] | undefined {
  const after = puzzle.apply(from, played);
  const ways = known.get(puzzle)?.get(positionKey(after)) ?? methods.waysOf(puzzle, after);
  known.set(puzzle, (known.get(puzzle) ?? new Map()).set(positionKey(after), ways));
  const comesBack = ({ turns }: Way): boolean =>
    positionsFrom(puzzle, after, movesOf(turns)).map(positionKey).includes(positionKey(from));
  return ways.find((way) => way.method === method && !comesBack(way))?.turns;
}

/**
 * The turns that follow the player's move; undefined if it is not accepted. A move must lose no time, unless it is the
 * opening, where every method leaves a choice, or a best move, which nobody should have to take back.
 */
export function turnsAfter(place: Place, played: Played): readonly Turn[] | undefined {
  if (sameMove(played, place.turns[0].move)) return place.turns.slice(1);
  const rejoined = rejoining(place, played);
  if (rejoined && rejoined[0]?.line !== DETOUR) return rejoined;
  const resumed = resuming(place, played);
  if (resumed && resumed.length < place.turns.length) return resumed;
  return rejoined ?? (played.isBest || place.moves.length === 0 ? resumed : undefined);
}
