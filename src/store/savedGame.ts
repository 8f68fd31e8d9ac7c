import { type Game, NEW_GAME, replace, startsWith, withHelp } from '../core/game';
import type { Puzzle } from '../core/puzzle';
import { readEntry, writeEntry } from './progress';
import { loadAttempt, type SavedGame, saveAttempts } from './save/format';

/** One puzzle's saved game, as this tab sees it. Another tab may be playing the same puzzle. */
export class GameSlot {
  readonly #puzzle: Puzzle;
  /** What this tab last loaded or saved. Anything else in the slot came from elsewhere. */
  #known: SavedGame | undefined;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
  }

  load(): Game {
    this.#known = readEntry('game', this.#puzzle.id);
    if (!this.#known) return NEW_GAME;
    const earlier = this.#known.earlier.map((attempt) => loadAttempt(this.#puzzle, attempt));
    return { ...loadAttempt(this.#puzzle, this.#known), earlier };
  }

  /** Saves the game, and returns it with any other tab's game taken in. */
  save(game: Game): Game {
    if (game.standing === 'borrowed') return game;
    const merged = this.#withOtherTab(game);
    const [current] = saveAttempts([merged]);
    const earlier = saveAttempts(merged.earlier);
    const isBlank = current.moves === '' && current.standing === 'own' && earlier.length === 0;
    this.#known = isBlank ? undefined : { ...current, earlier, at: Date.now() };
    writeEntry('game', this.#puzzle.id, this.#known);
    return merged;
  }

  /** A finished game leaves the slot, unless another tab has put its own there. */
  clear(): void {
    if (this.#foreign()) return;
    this.#known = undefined;
    writeEntry('game', this.#puzzle.id, undefined);
  }

  #foreign(): SavedGame | undefined {
    const stored = readEntry('game', this.#puzzle.id);
    return stored === this.#known ? undefined : stored;
  }

  /** The other tab's game goes behind ours, where undo finds it. If ours only carries it on, so does its standing. */
  #withOtherTab(game: Game): Game {
    const stored = this.#foreign();
    if (!stored) return game;
    const theirs = loadAttempt(this.#puzzle, stored);
    if (startsWith(game.moves, theirs.moves)) return theirs.standing === 'helped' ? withHelp(game) : game;
    const earlier = game.earlier.filter((attempt) => !startsWith(theirs.moves, attempt.moves));
    return replace({ ...theirs, earlier }, game);
  }
}
