// What a save says about each day's puzzle.
import { movesMade } from '../../core/game';
import { formatMoves } from '../../core/moves';
import { addDays, type Daily, dailyOn, FIRST_DATE, isDate, lastDailyOf, localDate } from '../../levels/daily';
import type { Entries } from '../../save/format';
import type { Save } from '../../save/save';
import { starsOf } from '../../session/derived';
import type { Session } from '../../session/session';

export type DayResult = Entries['day'];

/** A puzzle that was begun on its day still counts for that day if it is won before this hour of the next. */
const LAST_HOUR = 3;

/** The day that a win of this date's puzzle, at the time `at`, counts for. */
export function dayCredited(save: Save, date: string, at: number): string {
  const [time, begun] = [new Date(at), save.get('begun', date)];
  const wasBegunOnItsDay = begun && localDate(new Date(begun.at)) === date;
  const isInTime = localDate(time) === addDays(date, 1) && time.getHours() < LAST_HOUR;
  return wasBegunOnItsDay && isInTime ? date : localDate(time);
}

/** Whether a win of this date's puzzle would count for its day: it is today's, or last night's and still in time. */
export function isOpen(save: Save, date: string, now: Date): boolean {
  return dayCredited(save, date, now.getTime()) === date;
}

/** The day that this puzzle can still be won for, under whatever address it is played. */
export function openDailyOf(save: Save, id: string, now: Date): Daily | null {
  const daily = lastDailyOf(id, localDate(now));
  return daily && isOpen(save, daily.date, now) ? daily : null;
}

/** The puzzle's first win is the day's, wherever it was played, unless it came before that day. */
function resultOfFirstWin(save: Save, { id, date }: Daily): DayResult | undefined {
  const firstWin = save.get('history', id)?.firstWin;
  if (!firstWin) return undefined;
  const { route, helps, restarts, at } = firstWin;
  const wonOn = dayCredited(save, date, at);
  return wonOn < date ? undefined : { route, helps, restarts, at, wonOn, isRepeat: false };
}

/** A puzzle that the player knew already has to be played again: an old game, reopened or redone, does not count. */
function resultOfRepeat({ save, state }: Session, date: string): DayResult | undefined {
  const { game } = state.timeline;
  const history = save.get('history', state.puzzle.id);
  const isWonNow = game.standing !== 'borrowed' && state.lastStep !== null && starsOf(state) !== null;
  if (!history?.firstWin || !isWonNow || (save.get('begun', date)?.moves ?? 0) < game.cursor) return undefined;
  return {
    route: formatMoves(movesMade(game)),
    helps: Math.max(history.helps - history.firstWin.helps, Number(game.standing === 'helped')),
    restarts: history.restarts - history.firstWin.restarts,
    at: Date.now(),
    wonOn: dayCredited(save, date, Date.now()),
    isRepeat: true,
  };
}

export function resultOn(save: Save, daily: Daily): DayResult | undefined {
  return save.get('day', daily.date) ?? resultOfFirstWin(save, daily);
}

/**
 * Notes that a day's board is open and counts the moves made on it, until the function that it returns is called.
 * The result is written down once, so that a change of time zone cannot move it to another day.
 */
export function followDay(session: Session, daily: Daily): () => void {
  const { save } = session;
  const { date } = daily;
  // A game under way may have been begun that day at the puzzle's own address.
  const playedAt = save.get('game', daily.id)?.at ?? 0;
  const opened = { at: localDate(new Date(playedAt)) === date ? playedAt : Date.now(), moves: 0 };
  if (!save.get('begun', date)) save.set('begun', date, opened);
  return session.store.subscribe(({ lastStep, timeline }, before) => {
    if (save.get('day', date)) return;
    const { at, moves } = save.get('begun', date) ?? opened;
    if (lastStep?.byHand && lastStep !== before.lastStep && timeline.game.standing !== 'borrowed')
      save.set('begun', date, { at, moves: moves + 1 });
    const result = resultOfFirstWin(save, daily) ?? resultOfRepeat(session, date);
    if (result) save.set('day', date, result);
  });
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

/** Days in a row that were won on the day: up to now, and at most. A day breaks no streak while it can still be won. */
export function streaksOn(save: Save, now: Date): { current: number; longest: number } {
  const today = localDate(now);
  const [first] = [FIRST_DATE, ...save.names('daily').flatMap((id) => save.get('daily', id)?.date ?? [])]
    .filter(isDate)
    .sort();
  let [run, current, longest] = [0, 0, 0];
  for (let date = first; date <= today; date = addDays(date, 1)) {
    run = wonDay(save, date)?.isOnTime ? run + 1 : 0;
    if (run > 0 || !isOpen(save, date, now)) current = run;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}
