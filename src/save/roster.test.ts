import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { saveIn, TestStorage } from '../testing/sessions';
import { Roster } from './roster';
import { exportProgress, importProgress } from './transfer';

const [ONE, FOUR] = ['leap_AoB_BoA', 'pour_4-3-1_4-0-0_2-2-0'];
const WIN = { moves: 3, stars: 3, route: '1.2-3.1-2.3', standing: 'own' };

const fixture = (name) => JSON.parse(readFileSync(`src/testing/saves/${name}.json`, 'utf8')).storage;
const rosterIn = (storage, key = 'SET') => new Roster(saveIn(storage), key);
const winsOf = (roster) => roster.names.map((name, number) => [name, roster.workOf(number).names('best')]);

test('work that a release stored opens under the right names, and nameless work goes to no new pupil', () => {
  expect(winsOf(rosterIn(new TestStorage(fixture('classroom-1')), '2SUV4GA'))).toEqual([
    ['Ann', []],
    ['Ben', [ONE]],
  ]);
  const storage = new TestStorage(fixture('classroom-2'));
  rosterIn(storage, 'KX3FD2I').enrol('Cat');
  expect(winsOf(rosterIn(storage, 'KX3FD2I'))).toEqual([
    ['Ann', [ONE]],
    ['山田 花子', [FOUR]],
    ['', [ONE]],
    ['Cat', []],
  ]);
});

test('nameless work that version 2 was showing under a newly typed name keeps that name', () => {
  const storage = new TestStorage({ 'pour-and-leap:in:pupils:pupils:SET': '{"name":"Ben ","seats":["Ann",""]}' });
  expect(rosterIn(storage).names).toEqual(['Ann', 'Ben']);
});

test('work stays with a pupil who is renamed, and goes with one who is removed until that is undone', () => {
  const storage = new TestStorage();
  const [roster, otherTab] = [rosterIn(storage), rosterIn(storage)];
  roster.workOf(roster.enrol('Anm')).set('best', ONE, WIN);
  roster.rename(0, 'Ann');
  expect([otherTab.enrol('ＡＮＮ '), otherTab.enrol('Anm')]).toEqual([0, 1]);

  const undo = roster.remove(0);
  expect(JSON.stringify(storage.entries)).not.toMatch(/Ann|best/);
  expect(otherTab.enrol('Cat')).toBe(2);
  undo();
  expect(winsOf(rosterIn(storage))).toEqual([
    ['Ann', [ONE]],
    ['Anm', []],
    ['Cat', []],
  ]);
});

test('a pupil’s work is exported from full storage, and is imported by name', async () => {
  const full = new TestStorage();
  full.fill();
  const [here, there] = [saveIn(full), saveIn(new TestStorage())];
  const [ours, theirs] = [new Roster(here, 'SET'), new Roster(there, 'SET')];
  ours.workOf(ours.enrol('Ann: 3')).set('best', ONE, WIN);
  theirs.enrol('Ben');
  expect((await importProgress(there, new Blob([exportProgress(here)]))).value).toMatchObject({ added: 1, damaged: 0 });
  expect(winsOf(theirs)).toEqual([
    ['Ben', []],
    ['Ann: 3', [ONE]],
  ]);
});
