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
  /** The attempts that such an undo left, which redo returns to until a new move is made. */
  readonly later: readonly LaterAttempt[];
}

export interface LaterAttempt extends Attempt {
  /** The cursor at which redo leads to it. */
  readonly from: number;
}

const MOST_EARLIER_ATTEMPTS = 5;

export const NEW_GAME: Game = { moves: [], cursor: 0, standing: 'own', earlier: [], later: [] };

export function borrowedGame(moves: readonly Move[]): Game {
  return { moves, cursor: moves.length, standing: 'borrowed', earlier: [], later: [] };
}

export function movesMade(game: Attempt): readonly Move[] {
  return game.moves.slice(0, game.cursor);
}

/** Makes a move. The redo moves stay if it is the very move that redo would make. */
export function play(game: Game, move: Move): Game {
  const next = game.moves.at(game.cursor);
  const moves = next && sameMove(next, move) ? game.moves : [...movesMade(game), move];
  return { ...game, moves, cursor: game.cursor + 1, later: moves === game.moves ? game.later : [] };
}

function attemptOf({ moves, cursor, standing }: Attempt): Attempt {
  return { moves, cursor, standing };
}

export function canUndo(game: Game): boolean {
  return game.cursor > 0 || game.earlier.length > 0;
}

/** The attempt that redo would return to, rather than make a move. */
export function redoneAttempt({ later, cursor }: Game): Attempt | undefined {
  return later.at(-1)?.from === cursor ? later.at(-1) : undefined;
}

export function canRedo(game: Game): boolean {
  return game.cursor < game.moves.length || redoneAttempt(game) !== undefined;
}

export function undo(game: Game): Game {
  if (game.cursor > 0) return { ...game, cursor: game.cursor - 1 };
  const last = game.earlier.at(-1);
  if (!last) return game;
  const left = game.moves.length > 0 ? [{ ...attemptOf(game), from: last.cursor }] : [];
  return { ...last, earlier: game.earlier.slice(0, -1), later: [...game.later, ...left] };
}

export function redo(game: Game): Game {
  const attempt = redoneAttempt(game);
  if (attempt) return { ...replace(game, attempt), later: game.later.slice(0, -1) };
  return canRedo(game) ? { ...game, cursor: game.cursor + 1 } : game;
}

export function withEarlier(game: Game, earlier: readonly Attempt[]): Game {
  return { ...game, earlier: earlier.slice(-MOST_EARLIER_ATTEMPTS).map(attemptOf) };
}

/** Puts `next` in the game's place, keeping the old attempt within reach of undo. A blank one never buries a real one. */
export function replace(game: Game, next: Attempt): Game {
  const isWorthKeeping = game.moves.length > 0 || (game.standing !== 'own' && game.earlier.length === 0);
  return withEarlier({ ...NEW_GAME, ...attemptOf(next) }, isWorthKeeping ? [...game.earlier, game] : game.earlier);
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
