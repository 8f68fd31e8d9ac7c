import { afterEach, expect, test, vi } from 'vitest';
import { LEVELS } from '../../levels';
import { dailyOn } from '../../levels/daily';
import { solve } from '../../library';
import { Save } from '../../save/save';
import { TEN } from '../../testing/puzzles';
import { play, solvedSession } from '../../testing/sessions';
import { wonDay } from '../daily/days';
import { collection, removePuzzle } from './collection';
import { nextUp } from './nextUp';

const TODAY = '2026-12-28';
const [MADE, BEGUN, FORMER_LEVEL] = [6, 2, 5].map((amount) => `pour_11-7-3_11-0-0_any-${amount}`);

const listed = (save, most = 9) => [...collection(save, TODAY, most).keys()];
const win = async (id, save) => play(await solvedSession(id, save), solve(id).moves.join('-'));
afterEach(() => vi.useRealTimers());

const at = (hour) => vi.setSystemTime(new Date(2026, 11, 28, hour));

test('what was made, begun or won is listed once, the latest first, unless it is a level', async () => {
  const save = Save.inMemory();
  for (const id of [MADE, BEGUN, TEN]) save.set('own', id, { at: 1 });
  at(10);
  play(await solvedSession(BEGUN, save), '1.2');
  at(11);
  await win(FORMER_LEVEL, save);
  await win(TEN, save);
  expect([listed(save), listed(save, 1)]).toEqual([[FORMER_LEVEL, BEGUN, MADE], [FORMER_LEVEL]]);
});

test('a removed puzzle is no longer offered, and comes back whole', async () => {
  const save = Save.inMemory();
  save.set('own', BEGUN, { at: 1 });
  await win(BEGUN, save);
  play(await solvedSession(BEGUN, save), '1.2-2.1-1.3');
  const before = save.entries();
  const undo = removePuzzle(save, BEGUN, TODAY);
  expect([listed(save), nextUp(save, TODAY)]).toEqual([[], LEVELS[0].id]);
  undo();
  expect(save.entries()).toEqual(expect.arrayContaining(before));
  expect([listed(save), nextUp(save, TODAY)]).toEqual([[BEGUN], BEGUN]);
});

test('a daily keeps its stars in the calendar, even if it was also made and then removed', async () => {
  const save = Save.inMemory();
  const { id } = dailyOn(TODAY);
  at(12);
  await win(id, save);
  expect(listed(save)).toEqual([]);
  save.set('own', id, { at: 1 });
  removePuzzle(save, id, TODAY);
  expect([listed(save), wonDay(save, TODAY)]).toEqual([[], { stars: 3, isOnTime: true }]);
});
