import { type Move, sameMove } from './puzzle';

/** Own: played unaided from the start. Helped: help was asked for in it. Borrowed: someone else began it. */
export type Standing = 'own' | 'helped' | 'borrowed';

export interface Game {
  readonly moves: readonly Move[];
  /** How many of the moves are made; the rest wait for redo. */
  readonly cursor: number;
  readonly standing: Standing;
  /** The steps of a pasted route that a search filled in. */
  readonly filled?: readonly number[];
}

export const NEW_GAME: Game = { moves: [], cursor: 0, standing: 'own' };

export function movesMade(game: Game): readonly Move[] {
  return game.moves.slice(0, game.cursor);
}

/** Makes a move. The redo moves stay if it is the very move that redo would make. */
export function withMove(game: Game, move: Move): Game {
  const next = game.moves.at(game.cursor);
  if (next && sameMove(next, move)) return { ...game, cursor: game.cursor + 1 };
  const filled = game.filled?.filter((step) => step <= game.cursor);
  return { ...game, moves: [...movesMade(game), move], cursor: game.cursor + 1, filled };
}

export function withHelp(game: Game): Game {
  return game.standing === 'own' ? { ...game, standing: 'helped' } : game;
}

/** Whether a game has no moves and no help, so that it can be dropped without loss. */
export function isBlank(game: { readonly moves: { readonly length: number }; readonly standing: Standing }): boolean {
  return game.moves.length === 0 && game.standing !== 'helped';
}

export function startsWith(moves: readonly Move[], opening: readonly Move[]): boolean {
  return opening.length <= moves.length && opening.every((move, step) => sameMove(move, moves[step]));
}
