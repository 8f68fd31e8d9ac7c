import { savedGamesOf } from '../../../save/merge';
import type { Save } from '../../../save/save';
import { FREE_PLAY, type Policy } from '../../../session/policy';
import { markOf } from '../model/check';
import { type HandIn, MOST_TRIES, type Work } from '../model/handIn';
import type { PupilWork } from '../model/results';
import { type PuzzleSet, puzzleIdsOf } from '../model/set';

/** Only this many moves of a game given up are handed in: the telling mistakes come early, and a code should stay short. */
const LONGEST_TRY = 40;

/** A solution, a review and the explorer all tell the fewest moves, so they need both switches. */
export function policyOf({ allowsHelp, showsBest }: Pick<PuzzleSet, 'allowsHelp' | 'showsBest'>): Policy {
  if (!allowsHelp) return { help: [], showsBest };
  return showsBest ? FREE_PLAY : { help: ['hint', 'coach'], showsBest };
}

function openingOf(route: string, moves: number): string {
  return route.split('-').slice(0, moves).join('-');
}

/** What a save holds about a puzzle; null if it has not been touched. */
function workOn(save: Save, id: string): Work | null {
  const [best, history, guess] = [save.get('best', id), save.get('history', id), save.get('guess', id)];
  const games = savedGamesOf(save.get('game', id))
    .filter(({ cursor }) => cursor > 0)
    .map(({ moves, cursor, standing }) => ({ route: openingOf(moves, cursor), standing }));
  if (!best && !history && !guess && games.length === 0) return null;

  const counts = { restarts: history?.restarts ?? 0, helps: history?.helps ?? 0 };
  // A win stays among the games until the solver has scored it.
  const win = best?.route ? best : games.find(({ route }) => markOf(id, { ...counts, route, tries: [] })?.isSolved);
  const shown = win ?? games.at(-1);
  const tries = games.filter((game) => game !== shown).map(({ route }) => openingOf(route, LONGEST_TRY));
  return {
    route: shown?.route ?? '',
    tries: [...new Set(tries)].slice(0, MOST_TRIES),
    restarts: counts.restarts,
    helps: Math.max(counts.helps, Number(shown?.standing === 'helped')),
    guess: guess?.moves,
    isOwn: shown?.standing === 'own' && counts.helps > 0 ? true : undefined,
  };
}

export function workToHandIn(save: Save, set: Pick<PuzzleSet, 'items'>): Pick<HandIn, 'works' | 'rules'> {
  const works = puzzleIdsOf(set)
    .map((id) => [id, workOn(save, id)])
    .filter(([, work]) => work);
  const rules = set.items.map((item) => [item, save.get('rule', item)?.text.trim()]).filter(([, text]) => text);
  return { works: Object.fromEntries(works), rules: rules.length > 0 ? Object.fromEntries(rules) : undefined };
}

/** The work in a save, marked just as the teacher's page would mark it. */
export function workIn(save: Save, set: Pick<PuzzleSet, 'items'>): PupilWork {
  const { works, rules } = workToHandIn(save, set);
  const marks = Object.entries(works).flatMap(([id, work]) => markOf(id, work) ?? []);
  return { marks: new Map(marks.map((mark) => [mark.puzzle.id, mark])), rules };
}
