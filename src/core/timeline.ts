import { type Game, isBlank, NEW_GAME, withMove } from './game';
import type { Move } from './puzzle';

/** The games of one puzzle, end to end. Undo walks back through all of them, and redo walks on. */
export interface Timeline {
  /** Oldest first. */
  readonly earlier: readonly Game[];
  /** The one on the board. */
  readonly game: Game;
  /** Those that undo has walked back out of, the nearest last. */
  readonly later: readonly Game[];
}

export function timelineOf(game: Game): Timeline {
  return { earlier: [], game, later: [] };
}

export function gamesOf({ earlier, game, later }: Timeline): Game[] {
  return [...earlier, ...later, game];
}

export function canUndo({ game, earlier }: Timeline): boolean {
  return game.cursor > 0 || earlier.length > 0;
}

export function canRedo({ game, later }: Timeline): boolean {
  return game.cursor < game.moves.length || later.length > 0;
}

export function goTo(timeline: Timeline, cursor: number): Timeline {
  return { ...timeline, game: { ...timeline.game, cursor } };
}

function withGame(games: readonly Game[], game: Game): readonly Game[] {
  return isBlank(game) ? games : [...games, game];
}

export function undo(timeline: Timeline): Timeline {
  const { earlier, game, later } = timeline;
  if (game.cursor > 0) return goTo(timeline, game.cursor - 1);
  const last = earlier.at(-1);
  return last ? { earlier: earlier.slice(0, -1), game: last, later: withGame(later, game) } : timeline;
}

export function redo(timeline: Timeline): Timeline {
  const { earlier, game, later } = timeline;
  if (game.cursor < game.moves.length) return goTo(timeline, game.cursor + 1);
  const next = later.at(-1);
  return next ? { earlier: withGame(earlier, game), game: next, later: later.slice(0, -1) } : timeline;
}

/**
 * A new move would cut off the games that Redo leads to. They are moved behind this game instead, where Undo finds
 * them.
 */
function withLaterBehind({ earlier, game, later }: Timeline): Timeline {
  const passed = later.toReversed().map((other) => ({ ...other, cursor: other.moves.length }));
  return { earlier: [...earlier, ...passed], game, later: [] };
}

export function play(timeline: Timeline, move: Move): Timeline {
  const game = withMove(timeline.game, move);
  const isRedo = game.moves === timeline.game.moves;
  return { ...(isRedo ? timeline : withLaterBehind(timeline)), game };
}

/** Puts another game on the board, with the present one an undo away. */
export function begin(timeline: Timeline, game: Game = NEW_GAME): Timeline {
  return { earlier: withGame(withLaterBehind(timeline).earlier, timeline.game), game, later: [] };
}
