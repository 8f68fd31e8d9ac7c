import { type Game, isBlank, movesMade, NEW_GAME, withHelp } from '../core/game';
import { formatMoves, parseMoves } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { wasUnaided } from '../core/score';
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

/** Whether the puzzle was ever won in an own game. Saves from before the `unaided` entry show it in their scores. */
export function isWonUnaided(save: Save, id: string): boolean {
  const wins = [save.get('best', id), save.get('history', id)?.firstWin];
  return save.get('unaided', id) !== undefined || wins.some(wasUnaided);
}

/** Keeps one puzzle's games, best score and history in a save, which other boards and tabs may be writing too. */
export class SavedGames {
  readonly #save: Save;
  readonly #puzzle: Puzzle;
  /** What this board last loaded or saved. Anything else in the save came from elsewhere. */
  #base: Entries['game'] | undefined;

  constructor(save: Save, puzzle: Puzzle) {
    this.#save = save;
    this.#puzzle = puzzle;
  }

  get isOutOfDate(): boolean {
    return this.#save.get('game', this.#puzzle.id) !== this.#base;
  }

  load(): Timeline {
    const saved = this.#save.get('game', this.#puzzle.id);
    this.#base = saved;
    if (!saved) return timelineOf(NEW_GAME);
    return { earlier: saved.earlier.map(this.#read), game: this.#read(saved), later: saved.later.map(this.#read) };
  }

  /**
   * Scores the games that have stars, and then saves the rest.
   * Returns the timeline with any games from elsewhere taken in.
   */
  keep(ours: Timeline, starsOf: (game: Game) => number | null): Timeline {
    const timeline = this.#mergeWithSave(ours);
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
    this.#base = savedGamesOf(entry).length > 0 ? entry : undefined;
    this.#save.set('game', this.#puzzle.id, this.#base);
    return timeline;
  }

  /** Recording the same win again changes nothing. */
  #recordWin(game: Game, stars: number): void {
    const { id } = this.#puzzle;
    const route = formatMoves(movesMade(game));
    const standing = game.standing === 'helped' ? 'helped' : 'own';
    const score: Entries['best'] = { moves: game.cursor, stars, route, standing };
    // This comes first, since the best that is about to be replaced may be the only sign of an unaided win.
    const isUnaided = standing === 'own' || isWonUnaided(this.#save, id);
    if (isUnaided && !this.#save.get('unaided', id)) this.#save.set('unaided', id, { at: Date.now() });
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

  /**
   * A three-way merge, as in version control. The base is what this board last loaded or saved, "ours" is its
   * timeline now, and "theirs" is what another tab or board has put in the save since.
   *
   * Games that they added go behind ours, where Undo finds them. Games that they removed, by playing on or by winning,
   * leave our timeline too. The game on our board always stays.
   */
  #mergeWithSave(ours: Timeline): Timeline {
    if (!this.isOutOfDate) return ours;
    const theirs = this.#save.get('game', this.#puzzle.id);
    const inBase = new Set(savedGamesOf(this.#base).map(gameKey));
    const inTheirs = new Set(savedGamesOf(theirs).map(gameKey));
    const inOurs = new Set(gamesOf(ours).map(keyOf));

    const added = savedGamesOf(theirs).filter((game) => !inBase.has(gameKey(game)) && !inOurs.has(gameKey(game)));
    const wasRemoved = (game: Game): boolean =>
      theirs !== undefined && inBase.has(keyOf(game)) && !inTheirs.has(keyOf(game));
    const helpedCopy = this.#helpedCopyAmong(added, inTheirs, ours);
    return {
      earlier: [
        ...ours.earlier.filter((game) => !wasRemoved(game)),
        ...added.filter((game) => game !== helpedCopy).map(this.#read),
      ],
      game: helpedCopy ? withHelp(ours.game) : ours.game,
      later: ours.later.filter((game) => !wasRemoved(game)),
    };
  }

  /**
   * Finds the game that we are still playing among those that another tab added, if that tab has taken help with it.
   * The help then counts for our game too, or a player could read hints in one tab and win three stars in the other.
   */
  #helpedCopyAmong(added: readonly SavedGame[], inTheirs: Set<string>, ours: Timeline): SavedGame | undefined {
    const base = this.#base;
    if (!base || isBlank(base)) return undefined;
    const theyLeftItAlone = inTheirs.has(gameKey(base));
    const weHaveRestarted = ours.earlier.some((game) => keyOf(game) === gameKey(base));
    if (theyLeftItAlone || weHaveRestarted) return undefined;
    return added.find(({ moves, standing }) => standing === 'helped' && moves === base.moves);
  }
}
