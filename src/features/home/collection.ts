// The puzzles that a player has made, begun or won away from the road.
import { levelOf } from '../../levels';
import { lastDailyOf } from '../../levels/daily';
import type { Save } from '../../save/save';
import { wonDay } from '../daily/days';
import { isUnfinished } from './nextUp';

/** A daily's stars belong to its date, and the calendar shows them. */
function isInCalendar(save: Save, id: string, today: string): boolean {
  const daily = lastDailyOf(id, today);
  return save.get('daily', id) !== undefined || (daily !== null && wonDay(save, daily.date) !== null);
}

/** The first so many names that pass a test. Reading an entry replays its moves, so the rest are left unread. */
function firstOf(names: readonly string[], most: number, passes: (id: string) => unknown): string[] {
  const found: string[] = [];
  for (const id of names) if (found.length < most && !levelOf(id) && passes(id)) found.push(id);
  return found;
}

/** The latest so many, each with the time when it was last made or played, or first won. */
export function collection(save: Save, today: string, most: number): Map<string, number> {
  const ids = [
    ...firstOf(save.names('own'), most, (id) => save.get('own', id)),
    ...firstOf(save.names('game'), most, (id) => isUnfinished(save, id, today)),
    // Scores have no date of their own, so any of them may be among the latest.
    ...firstOf(save.names('best'), Infinity, (id) => save.get('best', id) && !isInCalendar(save, id, today)),
  ];
  const dated = ids.map((id): [string, number] => {
    const events = [save.get('own', id), save.get('game', id), save.get('history', id)?.firstWin];
    return [id, Math.max(...events.map((event) => event?.at ?? 0))];
  });
  return new Map([...new Map(dated)].sort(([, one], [, other]) => other - one).slice(0, most));
}

/**
 * Takes a puzzle off Home, with its games and its stars, and returns the function that brings it back. Its history
 * stays, because a daily result or a hand-in must still tell of the help that was taken.
 */
export function removePuzzle(save: Save, id: string, today: string): () => void {
  const kinds = isInCalendar(save, id, today) ? (['own', 'game'] as const) : (['own', 'game', 'best'] as const);
  return save.remove(kinds.map((kind) => ({ kind, name: id })));
}
