import { type Move, sameMove } from './puzzle';

/** Own: played unaided from the start. Helped: a solver's move was shown. Borrowed: someone else began it. */
export type Standing = 'own' | 'helped' | 'borrowed';

export interface Attempt {
  readonly moves: readonly Move[];
  /** How many of the moves are made; the rest wait for redo. */
  readonly cursor: number;
  readonly standing: Standing;
}

export interface Game extends Attempt {
  /** The attempts that this one replaced, oldest first. Undo at the start brings the last one back. */
  readonly earlier: readonly Attempt[];
}

const MOST_EARLIER_ATTEMPTS = 5;

export const NEW_GAME: Game = { moves: [], cursor: 0, standing: 'own', earlier: [] };

export function borrowedGame(moves: readonly Move[]): Game {
  return { moves, cursor: moves.length, standing: 'borrowed', earlier: [] };
}

export function movesMade(game: Attempt): readonly Move[] {
  return game.moves.slice(0, game.cursor);
}

/** Makes a move. The redo moves stay if it is the very move that redo would make. */
export function play(game: Game, move: Move): Game {
  const next = game.moves.at(game.cursor);
  const moves = next && sameMove(next, move) ? game.moves : [...movesMade(game), move];
  return { ...game, moves, cursor: game.cursor + 1 };
}

export function canUndo(game: Game): boolean {
  return game.cursor > 0 || game.earlier.length > 0;
}

export function canRedo(game: Game): boolean {
  return game.cursor < game.moves.length;
}

export function undo(game: Game): Game {
  if (game.cursor > 0) return { ...game, cursor: game.cursor - 1 };
  const last = game.earlier.at(-1);
  return last ? { ...last, earlier: game.earlier.slice(0, -1) } : game;
}

/** Puts `next` in the game's place, keeping the old attempt within reach of undo. */
export function replace(game: Game, next: Attempt): Game {
  const { earlier, ...old } = game;
  const isBlank = old.moves.length === 0 && old.standing === 'own';
  const kept = isBlank ? earlier : [...earlier, old].slice(-MOST_EARLIER_ATTEMPTS);
  return { moves: next.moves, cursor: next.cursor, standing: next.standing, earlier: kept };
}

export function restart(game: Game): Game {
  return replace(game, NEW_GAME);
}

export function withHelp(game: Game): Game {
  return game.standing === 'own' ? { ...game, standing: 'helped' } : game;
}

export function startsWith(moves: readonly Move[], opening: readonly Move[]): boolean {
  return opening.length <= moves.length && opening.every((move, step) => sameMove(move, moves[step]));
}
