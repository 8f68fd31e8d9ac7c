import { costsAlong, type Distance } from '../../../core/answer';
import { formatMoves, positionsAlong } from '../../../core/moves';
import { type Move, type Position, type Puzzle, positionKey } from '../../../core/puzzle';
import { groupBy, type Pupil } from './results';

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
 * The positions where most pupils went wrong. Each pupil counts once in a position.
 * `judge` gives a game's distances, and is asked once about equal games.
 */
export async function stumblesIn(
  puzzle: Puzzle,
  pupils: readonly Pupil[],
  judge: (moves: readonly Move[]) => Promise<readonly Distance[]>,
): Promise<Stumble[]> {
  const games = pupils.flatMap((pupil) => pupil.marks.get(puzzle.id)?.games.map((moves) => ({ pupil, moves })) ?? []);
  const places = new Map<string, { position: Position; moves: readonly Move[]; step: number; who: Set<Pupil> }>();
  for (const equalGames of groupBy(games, ({ moves }) => formatMoves(moves))) {
    const [{ moves }] = equalGames;
    const positions = positionsAlong(puzzle, moves);
    for (const [step, cost] of costsAlong(await judge(moves)).entries()) {
      if (!cost) continue;
      const here = { position: positions[step], moves, step };
      const known = places.get(positionKey(here.position));
      const who = known?.who ?? new Set();
      for (const { pupil } of equalGames) who.add(pupil);
      if (!known || step < known.step) places.set(positionKey(here.position), { ...here, who });
    }
  }
  return [...places.values()]
    .sort((one, other) => other.who.size - one.who.size || one.step - other.step)
    .slice(0, MOST_IN_A_PUZZLE)
    .map(({ position, moves, step, who }) => ({ puzzle, position, opening: moves.slice(0, step), pupils: who.size }));
}
