// What a save says about each day's puzzle.
import { movesMade } from '../../core/game';
import { formatMoves } from '../../core/moves';
import { addDays, type Daily, dailyOn, localDate } from '../../levels/daily';
import type { Entries } from '../../save/format';
import type { Save } from '../../save/save';
import { starsOf } from '../../session/derived';
import type { Session } from '../../session/session';

export type DayResult = Entries['day'];

/** The puzzle's first win is the day's, wherever it was played, unless it came before that day. */
function resultOfFirstWin(save: Save, { id, date }: Daily): DayResult | undefined {
  const firstWin = save.get('history', id)?.firstWin;
  if (!firstWin) return undefined;
  const { route, helps, restarts, at } = firstWin;
  const wonOn = localDate(new Date(at));
  return wonOn < date ? undefined : { route, helps, restarts, at, wonOn, isRepeat: false };
}

/** A puzzle that the player knew already has to be won afresh, by a move. */
function resultOfRepeat({ save, state }: Session): DayResult | undefined {
  const { game } = state.timeline;
  const history = save.get('history', state.puzzle.id);
  const isWonNow = game.standing !== 'borrowed' && state.lastStep !== null && starsOf(state) !== null;
  if (!history?.firstWin || !isWonNow) return undefined;
  return {
    route: formatMoves(movesMade(game)),
    helps: Math.max(history.helps - history.firstWin.helps, Number(game.standing === 'helped')),
    restarts: history.restarts - history.firstWin.restarts,
    at: Date.now(),
    wonOn: localDate(new Date()),
    isRepeat: true,
  };
}

export function resultOn(save: Save, daily: Daily): DayResult | undefined {
  return save.get('day', daily.date) ?? resultOfFirstWin(save, daily);
}

/** Writes the day's result down, once, so that a change of time zone cannot move it to another day. */
export function recordWin(session: Session, daily: Daily): void {
  if (session.save.get('day', daily.date)) return;
  const result = resultOfFirstWin(session.save, daily) ?? resultOfRepeat(session);
  if (result) session.save.set('day', daily.date, result);
}

export interface WonDay {
  readonly stars: number;
  readonly isOnTime: boolean;
}

/** Version 1 had other puzzles, which it offered only on their day. */
function wonInVersion1(save: Save, date: string): WonDay | null {
  const id = save.names('daily').find((known) => save.get('daily', known)?.date === date);
  const best = id && save.get('best', id);
  return best ? { stars: best.stars, isOnTime: true } : null;
}

/** Null for a day that has not been won. */
export function wonDay(save: Save, date: string): WonDay | null {
  const before = wonInVersion1(save, date);
  const daily = dailyOn(date);
  const result = daily && resultOn(save, daily);
  if (!result) return before;
  return {
    stars: Math.max(before?.stars ?? 0, save.get('best', daily.id)?.stars ?? 0),
    isOnTime: before !== null || result.wonOn === date,
  };
}

/** Days in a row that were won on the day. Today does not break it until it is over. */
export function streakOn(save: Save, today: string): number {
  const counts = (date: string): boolean => wonDay(save, date)?.isOnTime === true;
  const last = counts(today) ? today : addDays(today, -1);
  let days = 0;
  while (counts(addDays(last, -days))) days++;
  return days;
}
