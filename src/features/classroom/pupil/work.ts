import { parseMoves } from '../../../core/moves';
import { puzzleOf } from '../../../families';
import { savedGamesOf } from '../../../save/merge';
import type { Save } from '../../../save/save';
import { wins } from '../../../session/derived';
import { FREE_PLAY, type Policy } from '../../../session/policy';
import { type HandIn, MOST_TRIES, type Work } from '../model/handIn';
import { type PuzzleSet, puzzleIdsOf } from '../model/set';

/** Mistakes worth showing a class come early, and a code should stay short. */
const LONGEST_TRY = 40;

/** A solution, a review and the explorer all tell the fewest moves, so they need both switches. */
export function policyOf({ allowsHelp, showsBest }: Pick<PuzzleSet, 'allowsHelp' | 'showsBest'>): Policy {
  if (!allowsHelp) return { help: [], showsBest };
  return showsBest ? FREE_PLAY : { help: ['hint', 'coach'], showsBest };
}

export interface SavedWork extends Work {
  /** The moves of the win, if the route is one. */
  readonly wonIn: number | null;
  readonly isOwn: boolean;
}

/** What a save holds about a puzzle; null if it has not been touched. */
export function workIn(save: Save, id: string): SavedWork | null {
  const [best, history, guess] = [save.get('best', id), save.get('history', id), save.get('guess', id)];
  const games = savedGamesOf(save.get('game', id))
    .filter(({ cursor }) => cursor > 0)
    .map(({ moves, cursor, standing }) => ({ route: moves.split('-').slice(0, cursor).join('-'), cursor, standing }));
  if (!best && !history && !guess && games.length === 0) return null;

  // A win waits among the games until the solver has scored it.
  const puzzle = puzzleOf(id);
  const win = best?.route
    ? { route: best.route, cursor: best.moves, standing: best.standing }
    : games.find(({ route, cursor }) => wins(puzzle, { ...parseMoves(puzzle, route), cursor, standing: 'own' }));
  const shown = win ?? games.at(-1);
  const tries = games
    .filter((game) => game !== shown)
    .map(({ route }) => route.split('-').slice(0, LONGEST_TRY).join('-'));
  return {
    route: shown?.route ?? '',
    tries: [...new Set(tries)].slice(0, MOST_TRIES),
    restarts: history?.restarts ?? 0,
    helps: Math.max(history?.helps ?? 0, Number(shown?.standing === 'helped')),
    guess: guess?.moves,
    wonIn: win?.cursor ?? null,
    isOwn: shown?.standing === 'own',
  };
}

export function workToHandIn(save: Save, set: PuzzleSet): Pick<HandIn, 'works' | 'rules'> {
  const works: Record<string, Work> = {};
  for (const id of puzzleIdsOf(set)) {
    const saved = workIn(save, id);
    if (!saved) continue;
    const { wonIn, isOwn, ...work } = saved;
    works[id] = isOwn && work.helps > 0 ? { ...work, isOwn } : work;
  }
  const rules = set.items.map((item) => [item, save.get('rule', item)?.text.trim()]).filter(([, text]) => text);
  return { works, rules: rules.length > 0 ? Object.fromEntries(rules) : undefined };
}
