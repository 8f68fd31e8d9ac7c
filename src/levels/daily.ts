import type { Difficulty } from '../core/engine';
import { FAMILIES, type Family } from '../core/family';

export interface Order {
  readonly family: Family;
  readonly difficulty: Difficulty;
  readonly seed: string;
}

/** The date on the player's own calendar, as 2026-12-25. */
export function localDate(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** What to ask the generator for on a date. The families take turns. */
export function dailyOrder(date: string): Order {
  const day = Date.parse(date) / 86_400_000;
  return { family: FAMILIES[day % FAMILIES.length], difficulty: 'medium', seed: date };
}
