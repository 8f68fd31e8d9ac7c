import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { range, sum } from '../core/numbers';
import { puzzleOf } from '../families';
import { rate } from '../generator/rating';
import { finish } from '../solver/search';
import { levelOf } from '.';
import { addDays, dailyOn, FIRST_DATE, isDate, lastDailyOf, localDate, weekdayOf } from './daily';

const DAYS = range(728).map((day) => dailyOn(addDays(FIRST_DATE, day)));

test('every date keeps its puzzle', () => {
  // Never update this for a date that has come: players have shared its number, and their saves hold its moves.
  const digest = createHash('sha256').update(DAYS.map(({ date, id }) => `${date} ${id}`).join('\n'));
  expect(digest.digest('hex')).toMatchInlineSnapshot(
    `"df70a773fc34251f574d989b062d3c07a29fd5811add40aae1d9c5ad9dbd30fb"`,
  );
  expect(dailyOn('2027-01-04')).toEqual({
    date: '2027-01-04',
    number: 11,
    id: 'leap_BBAoAB_BBBoAA',
    difficulty: 'easy',
  });
  expect(dailyOn('2026-12-24')).toBeNull();
});

test('no puzzle is a level, and none returns for 104 weeks', () => {
  expect(DAYS.filter(({ id }) => levelOf(id) || puzzleOf(id).id !== id)).toEqual([]);
  expect(new Set(DAYS.map(({ id }) => id)).size).toBe(DAYS.length);
  const { id, date } = DAYS[3];
  expect(dailyOn(addDays(date, 728)).id).toBe(id);
  expect([-1, 0, 727, 730].map((days) => lastDailyOf(id, addDays(date, days))?.date)).toEqual([
    undefined,
    date,
    date,
    addDays(date, 728),
  ]);
});

test('all can be solved, and the week gets harder day by day', () => {
  const totals = range(7).map((weekday) =>
    sum(DAYS.filter(({ date }) => weekdayOf(date) === weekday).map(({ id }) => finish(rate(puzzleOf(id))).effort)),
  );
  expect(totals).toEqual(totals.toSorted((one, other) => one - other));
}, 30_000);

test('a date is a day of the local calendar, written in one way', () => {
  expect([new Date(2026, 11, 31, 0, 1), new Date(2026, 11, 31, 23, 59)].map(localDate)).toEqual(
    Array(2).fill('2026-12-31'),
  );
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-4', 'today'].filter(isDate)).toEqual(['2028-02-29']);
});
