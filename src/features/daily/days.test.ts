import { afterEach, expect, test, vi } from 'vitest';
import { dailyOn } from '../../levels/daily';
import { Save } from '../../save/save';
import { redo, reopenBest, restart, undo } from '../../session/games';
import { askHint } from '../../session/hint';
import { play, solvedSession } from '../../testing/sessions';
import { followDay, openDailyOf, resultOn, streaksOn, wonDay } from './days';
import { reportOf, reportText } from './report';

const MONDAY = dailyOn('2026-12-28');
const ROUTES = { '2026-12-28': '1.3-3.2-1.3-3.2-1.3-3.2', '2026-12-29': '1.3-2.1-4.2-6.4-5.6-3.5-4.3' };

const streakOn = (save, today) => streaksOn(save, new Date(`${today}T12:00`)).current;

afterEach(() => vi.useRealTimers());

async function open(save, date, today = date) {
  vi.setSystemTime(new Date(`${today}T12:00`));
  const session = await solvedSession(dailyOn(date).id, save);
  followDay(session, dailyOn(date));
  return session;
}

async function win(save, date, today = date) {
  play(await open(save, date, today), ROUTES[date]);
}

test('a streak counts wins on the day, and lasts until a day has been missed', async () => {
  const save = Save.inMemory();
  await win(save, '2026-12-28');
  await win(save, '2026-12-29');
  expect(['28', '29', '30', '31'].map((day) => streakOn(save, `2026-12-${day}`))).toEqual([1, 2, 2, 0]);
  expect(streaksOn(save, new Date('2027-03-01T12:00'))).toEqual({ current: 0, longest: 2 });
});

test('last night’s puzzle keeps the streak alive, and is the daily under any address, until it runs out of time', async () => {
  const save = Save.inMemory();
  await win(save, '2026-12-28');
  await open(save, '2026-12-29');
  const { id } = dailyOn('2026-12-29');
  const at = (time) => [streaksOn(save, new Date(time)).current, openDailyOf(save, id, new Date(time))?.date];
  expect(at('2026-12-30T00:01')).toEqual([1, '2026-12-29']);
  expect(at('2026-12-30T03:00')).toEqual([0, undefined]);
});

test.each([
  ['2026-12-28', '2026-12-29T02:59', 1],
  ['2026-12-28', '2026-12-29T03:00', 0],
  ['2026-12-28', '2026-12-30T01:00', 0],
  ['2026-12-29', '2026-12-29T02:00', 0],
])('Monday’s puzzle, opened on %s and won at %s, makes a streak of %i', async (opened, won, days) => {
  const save = Save.inMemory();
  const session = await open(save, MONDAY.date, opened);
  vi.setSystemTime(new Date(won));
  play(session, ROUTES[MONDAY.date]);
  expect(streaksOn(save, new Date('2026-12-30T12:00')).longest).toBe(days);
});

test('a past day earns stars, and no streak', async () => {
  const save = Save.inMemory();
  await win(save, '2026-12-28', '2026-12-29');
  expect([wonDay(save, '2026-12-28'), streakOn(save, '2026-12-29')]).toEqual([{ stars: 3, isOnTime: false }, 0]);
});

test('the result is the first finished game, with the help and restarts before it', async () => {
  const save = Save.inMemory();
  const session = await open(save, MONDAY.date);
  await askHint(session);
  play(session, '1.2');
  restart(session);
  play(session, `1.3-3.1-${ROUTES[MONDAY.date]}`);
  restart(session);
  await askHint(session);
  restart(session);
  play(session, ROUTES[MONDAY.date]);
  expect(resultOn(save, MONDAY)).toMatchObject({ helps: 1, restarts: 1, route: `1.3-3.1-${ROUTES[MONDAY.date]}` });
  expect(wonDay(save, MONDAY.date).stars).toBe(3);
});

test('a puzzle won before its day must be won again, and the result says so', async () => {
  const save = Save.inMemory();
  vi.setSystemTime(new Date('2026-12-26T12:00'));
  play(await solvedSession(MONDAY.id, save), ROUTES[MONDAY.date]);
  const session = await open(save, MONDAY.date);
  reopenBest(session);
  undo(session);
  redo(session);
  undo(session);
  play(session, '3.2');
  expect(wonDay(save, MONDAY.date)).toBeNull();
  restart(session);
  play(session, ROUTES[MONDAY.date]);
  expect(resultOn(save, MONDAY)).toMatchObject({ isRepeat: true, wonOn: MONDAY.date, helps: 0, restarts: 0 });
});

test('a daily won in version 1 keeps its date and stars', () => {
  const save = Save.inMemory();
  const id = 'pour_15-6-4_0-0-0_any-1-7_tap_drain';
  save.set('daily', id, { date: '2026-12-25' });
  expect(wonDay(save, '2026-12-25')).toBeNull();
  save.set('best', id, { moves: 10, stars: 2 });
  expect([wonDay(save, '2026-12-25').stars, streakOn(save, '2026-12-26')]).toEqual([2, 1]);
});

test('the shared text has a square for each move, and all that eased the win', () => {
  const result = { helps: 9, restarts: 1, wonOn: '2026-12-30', isRepeat: true };
  expect(reportText(reportOf(MONDAY, result, [3, 3, 4, 7, 6, 5, 4, 3, 2, 2, 1, 0], 'en')).split('\n')).toEqual([
    'Pour & Leap No. 4 · 2026-12-28',
    '🟨🟧🟥🟩🟩🟩🟩🟩🟨🟩',
    '🟩',
    '11 moves · help ×9 · 1 restart · solved before · played after its day',
  ]);
});
