import { type Game, isBlank, movesMade, NEW_GAME, withHelp } from '../core/game';
import { formatMoves, parseMoves } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { gamesOf, type Timeline, timelineOf } from '../core/timeline';
import type { Entries, SavedGame } from '../save/format';
import { gameKey, mergeBests, savedGamesOf } from '../save/merge';
import type { Save } from '../save/save';

const NO_HISTORY: Entries['history'] = { helps: 0, restarts: 0 };

/** A borrowed game is never saved. */
function toSaved({ moves, cursor, standing }: Game): SavedGame[] {
  return standing === 'borrowed' ? [] : [{ moves: formatMoves(moves), cursor, standing }];
}

function keyOf(game: Game): string {
  return toSaved(game).map(gameKey).join();
}

/** Keeps one puzzle's games, best score and history in a save, which other boards and tabs may be writing too. */
export class Keeper {
  readonly #save: Save;
  readonly #puzzle: Puzzle;
  /** What this board last loaded or saved. Anything else in the save came from elsewhere. */
  #known: Entries['game'] | undefined;

  constructor(save: Save, puzzle: Puzzle) {
    this.#save = save;
    this.#puzzle = puzzle;
  }

  get isOutOfDate(): boolean {
    return this.#save.get('game', this.#puzzle.id) !== this.#known;
  }

  load(): Timeline {
    const saved = this.#save.get('game', this.#puzzle.id);
    this.#known = saved;
    if (!saved) return timelineOf(NEW_GAME);
    return { earlier: saved.earlier.map(this.#read), game: this.#read(saved), later: saved.later.map(this.#read) };
  }

  /**
   * Scores the games that have stars, and then saves the rest.
   * Returns the timeline with any games from elsewhere taken in.
   */
  keep(ours: Timeline, starsOf: (game: Game) => number | null): Timeline {
    const timeline = this.#withOthers(ours);
    const scored = new Set<Game>();
    for (const game of gamesOf(timeline)) {
      const stars = game.standing === 'borrowed' ? null : starsOf(game);
      if (stars === null) continue;
      this.#recordWin(game, stars);
      scored.add(game);
    }
    const unfinished = (games: readonly Game[]): SavedGame[] =>
      games.filter((game) => !scored.has(game)).flatMap(toSaved);
    const [game = { moves: '', cursor: 0, standing: 'own' } as const] = unfinished([timeline.game]);
    const entry = { ...game, earlier: unfinished(timeline.earlier), later: unfinished(timeline.later), at: Date.now() };
    this.#known = savedGamesOf(entry).length > 0 ? entry : undefined;
    this.#save.set('game', this.#puzzle.id, this.#known);
    return timeline;
  }

  /** Recording the same win again changes nothing. */
  #recordWin(game: Game, stars: number): void {
    const { id } = this.#puzzle;
    const route = formatMoves(movesMade(game));
    const standing = game.standing === 'helped' ? 'helped' : 'own';
    const score: Entries['best'] = { moves: game.cursor, stars, route, standing };
    const best = this.#save.get('best', id);
    if (!best || mergeBests(best, score) === score) this.#save.set('best', id, score);

    const { helps, restarts, firstWin } = this.#save.get('history', id) ?? NO_HISTORY;
    if (firstWin) return;
    // A game from a version 1 save may be helped with no help on record.
    const tally = { helps: Math.max(helps, Number(standing === 'helped')), restarts };
    this.#save.set('history', id, { ...tally, firstWin: { ...tally, route, stars, at: Date.now() } });
  }

  count(what: 'helps' | 'restarts'): void {
    const history = this.#save.get('history', this.#puzzle.id) ?? NO_HISTORY;
    this.#save.set('history', this.#puzzle.id, { ...history, [what]: history[what] + 1 });
  }

  /** Null if there is none, or if it dates from before a score kept its moves. */
  bestGame(): Game | null {
    const { route, moves = 0, standing = 'helped' } = this.#save.get('best', this.#puzzle.id) ?? {};
    return route ? this.#read({ moves: route, cursor: moves, standing }) : null;
  }

  readonly #read = ({ moves, cursor, standing }: SavedGame): Game => ({
    moves: parseMoves(this.#puzzle, moves).moves,
    cursor,
    standing,
  });

  /** What another board has added goes behind our game, and what it has played on from or won is let go. */
  #withOthers(timeline: Timeline): Timeline {
    if (!this.isOutOfDate) return timeline;
    const stored = this.#save.get('game', this.#puzzle.id);
    const before = new Set(savedGamesOf(this.#known).map(gameKey));
    const now = new Set(savedGamesOf(stored).map(gameKey));
    const ours = new Set(gamesOf(timeline).map(keyOf));
    const isLetGo = (game: Game): boolean => stored !== undefined && before.has(keyOf(game)) && !now.has(keyOf(game));
    const added = savedGamesOf(stored).filter((game) => !before.has(gameKey(game)) && !ours.has(gameKey(game)));

    // Help that the other board took with this very game counts here too.
    const shared = this.#known && !isBlank(this.#known) ? this.#known : null;
    const helpedTwin = added.find(
      ({ moves, standing }) => standing === 'helped' && moves === shared?.moves && !now.has(gameKey(shared)),
    );
    const isCarriedOn = helpedTwin && !timeline.earlier.some((game) => keyOf(game) === (shared && gameKey(shared)));
    const others = added.filter((game) => !(isCarriedOn && game === helpedTwin)).map(this.#read);
    return {
      earlier: [...timeline.earlier.filter((game) => !isLetGo(game)), ...others],
      game: isCarriedOn ? withHelp(timeline.game) : timeline.game,
      later: timeline.later.filter((game) => !isLetGo(game)),
    };
  }
}
