// Dates are written 2026-12-25, so that they compare as text. Each is a day on the player's own calendar.
import type { Difficulty } from '../core/recipe';
import IDS from './dailies.json';

export const FIRST_DATE = '2026-12-25';

const DAY_MS = 86_400_000;
const WEEK: readonly Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];

export interface Daily {
  readonly date: string;
  readonly number: number;
  readonly id: string;
  readonly difficulty: Difficulty;
}

export function localDate(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** `Date.parse` alone would take 30 February for a day in March. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

function daysSinceFirst(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY_MS;
}

/** The puzzles come from a fixed list, so that no change to the generator or the solver can move one. */
export function dailyOn(date: string): Daily | null {
  const days = daysSinceFirst(date);
  return days < 0 ? null : { date, number: days + 1, id: IDS[days % IDS.length], difficulty: WEEK[weekdayOf(date)] };
}

/** The latest day, up to today, that had this puzzle. */
export function lastDailyOf(id: string, today: string): Daily | null {
  const place = IDS.indexOf(id);
  const sinceItsDebut = daysSinceFirst(today) - place;
  return place < 0 || sinceItsDebut < 0 ? null : dailyOn(addDays(today, -(sinceItsDebut % IDS.length)));
}
