import { costsAlong, type Distance } from '../../../core/answer';
import { formatMoves, positionsAlong } from '../../../core/moves';
import { type Move, type Position, type Puzzle, positionKey } from '../../../core/puzzle';
import type { Pupil } from './results';

const MOST_IN_A_PUZZLE = 2;

/** A position in which pupils made a move that was not a best one. */
export interface Stumble {
  readonly puzzle: Puzzle;
  readonly position: Position;
  /** The shortest way there that any of them took. */
  readonly opening: readonly Move[];
  readonly pupils: number;
}

/**
 * The commonest, where each pupil counts once in a position.
 * `judge` gives a game's distances, and is asked once about equal games.
 */
export async function stumblesIn(
  puzzle: Puzzle,
  pupils: readonly Pupil[],
  judge: (moves: readonly Move[]) => Promise<readonly Distance[]>,
): Promise<Stumble[]> {
  const games = new Map<string, { moves: readonly Move[]; players: Pupil[] }>();
  for (const pupil of pupils) {
    for (const moves of pupil.marks.get(puzzle.id)?.games ?? []) {
      const game = games.get(formatMoves(moves)) ?? { moves, players: [] };
      game.players.push(pupil);
      games.set(formatMoves(moves), game);
    }
  }

  const places = new Map<string, { position: Position; moves: readonly Move[]; step: number; who: Set<Pupil> }>();
  for (const { moves, players } of games.values()) {
    const positions = positionsAlong(puzzle, moves);
    for (const [step, cost] of costsAlong(await judge(moves)).entries()) {
      if (!cost) continue;
      const here = { position: positions[step], moves, step };
      const known = places.get(positionKey(here.position));
      const who = known?.who ?? new Set();
      for (const player of players) who.add(player);
      if (!known || step < known.step) places.set(positionKey(here.position), { ...here, who });
    }
  }
  return [...places.values()]
    .sort((one, other) => other.who.size - one.who.size || one.step - other.step)
    .slice(0, MOST_IN_A_PUZZLE)
    .map(({ position, moves, step, who }) => ({ puzzle, position, opening: moves.slice(0, step), pupils: who.size }));
}
