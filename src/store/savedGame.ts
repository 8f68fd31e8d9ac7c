import { type Attempt, type Game, NEW_GAME, startsWith, withEarlier, withHelp } from '../core/game';
import { formatMoves, parseMoves } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { readEntry, writeEntry } from './progress';
import type { SavedAttempt, SavedGame } from './save/format';

function loadGame(puzzle: Puzzle, saved: SavedGame): Game {
  const load = ({ moves, cursor, standing }: SavedAttempt): Attempt => ({
    moves: parseMoves(puzzle, moves).moves,
    cursor,
    standing,
  });
  return {
    ...load(saved),
    earlier: saved.earlier.map(load),
    later: saved.later.map((attempt) => ({ ...load(attempt), from: attempt.from })),
  };
}

/** Borrowed attempts are never saved, so they drop out. */
function savedAttempts({ moves, cursor, standing }: Attempt): SavedAttempt[] {
  return standing === 'borrowed' ? [] : [{ moves: formatMoves(moves), cursor, standing }];
}

/** Undefined for a game with nothing in it to keep. */
function savedGame(game: Game): SavedGame | undefined {
  const [current] = savedAttempts(game);
  const earlier = game.earlier.flatMap(savedAttempts);
  const later = game.later.flatMap((attempt) =>
    savedAttempts(attempt).map((saved) => ({ ...saved, from: attempt.from })),
  );
  const isBlank = current.moves === '' && current.standing === 'own' && earlier.length + later.length === 0;
  return isBlank ? undefined : { ...current, earlier, later, at: Date.now() };
}

/** One puzzle's saved game, as this tab sees it. Another tab may be playing the same puzzle. */
export class GameSlot {
  readonly #puzzle: Puzzle;
  /** What this tab last loaded or saved. Anything else in the slot came from elsewhere. */
  #known: SavedGame | undefined;
  /** Another tab's game that ours has taken the slot from. */
  #displaced: SavedGame | undefined;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
  }

  load(): Game {
    this.#known = readEntry('game', this.#puzzle.id);
    return this.#known ? loadGame(this.#puzzle, this.#known) : NEW_GAME;
  }

  /** Saves the game, and returns it with any other tab's game taken in. */
  save(game: Game): Game {
    if (game.standing === 'borrowed') return game;
    const merged = this.#withOtherTab(game);
    this.#known = savedGame(merged);
    writeEntry('game', this.#puzzle.id, this.#known);
    return merged;
  }

  /** A finished game leaves the slot, or gives it back to the other tab's. */
  clear(): void {
    if (this.#foreign()) return;
    this.#known = undefined;
    writeEntry('game', this.#puzzle.id, this.#displaced);
  }

  #foreign(): SavedGame | undefined {
    const stored = readEntry('game', this.#puzzle.id);
    return stored === this.#known ? undefined : stored;
  }

  /** The other tab's attempts go behind ours, where undo finds them. Help that it took with our game counts. */
  #withOtherTab(game: Game): Game {
    const stored = this.#foreign();
    if (!stored) return game;
    const isOurGame =
      stored.moves === (this.#known?.moves ?? '') && stored.earlier.length <= (this.#known?.earlier.length ?? 0);
    if (isOurGame) return stored.standing === 'helped' && game.moves.length > 0 ? withHelp(game) : game;

    const theirs = loadGame(this.#puzzle, stored);
    const isCarriedOn = (attempt: Attempt, by: readonly Attempt[]): boolean =>
      by.some(({ moves }) => startsWith(moves, attempt.moves));
    const fresh = [...theirs.earlier, ...theirs.later, theirs].filter(
      (attempt) => !isCarriedOn(attempt, [game, ...game.earlier]),
    );
    if (fresh.length > 0) this.#displaced = stored;
    return withEarlier(game, [...game.earlier.filter((attempt) => !isCarriedOn(attempt, fresh)), ...fresh]);
  }
}
