import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { saveIn, TestStorage } from '../testing/sessions';
import { exportProgress } from './export';
import { Roster } from './roster';
import { importProgress } from './transfer';

const [ONE, FOUR] = ['leap_AoB_BoA', 'pour_4-3-1_4-0-0_2-2-0'];

const fixture = (name) => JSON.parse(readFileSync(`src/testing/saves/${name}.json`, 'utf8')).storage;
const rosterIn = (storage, key = 'SET') => new Roster(saveIn(storage), key);
const winsOf = (roster) => roster.members.map(({ name, number }) => [name, roster.workOf(number).names('best')]);
const win = (roster, name, id = ONE) =>
  roster.workOf(roster.enrol(name).number).set('best', id, { moves: 3, stars: 3 });
const carry = (from, to) => importProgress(to, new Blob([exportProgress(from)]));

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
  const roster = rosterIn(storage);
  expect([roster.lastName, ...roster.members.map(({ name }) => name)]).toEqual(['Ben ', 'Ann', 'Ben']);
  expect(roster.enrol('Ben')).toMatchObject({ number: 1, source: expect.any(String) });
  expect(roster.lastName).toBe('');
});

test('a pupil of version 3 keeps their source, and the list is left as an open tab of that release needs it', () => {
  const stored = JSON.parse(readFileSync('src/testing/saves/version-3.json', 'utf8'));
  const storage = new TestStorage(stored);
  const roster = rosterIn(storage, 'KX3FD2I');
  roster.rename(roster.enrol('Ann').number, 'Anne');
  roster.enrol('Ben');
  expect(roster.members).toMatchObject([{ name: 'Anne', number: 1, source: 'k3v9qa1' }, { name: 'Ben' }]);
  expect(storage.entries).toMatchObject(stored);

  const undo = roster.remove(roster.named('Anne'));
  expect(JSON.stringify(storage.entries)).not.toMatch(/Ann|KX3FD2I-1:/);
  undo();
  expect(winsOf(roster)).toEqual([
    ['Anne', [ONE]],
    ['Ben', []],
  ]);
});

test('work stays with a pupil who is renamed, and comes back to nobody else when a removal is undone', () => {
  const roster = rosterIn(new TestStorage());
  win(roster, 'Anm');
  const { number } = roster.named('Anm');
  roster.rename(number, 'Ann');
  expect(roster.enrol('ＡＮＮ ').number).toBe(number);
  roster.enrol('Anm');

  const undo = roster.remove(roster.named('Ann'));
  win(roster, 'Ann', FOUR);
  undo();
  expect(winsOf(roster)).toEqual([
    ['Ann', [ONE]],
    ['Anm', []],
    ['Ann (2)', [FOUR]],
  ]);
});

test('tabs that enrol before any sees the others’ writes stay three pupils', () => {
  const views = ['Ann', 'Ben', 'Ann'].map((name) => {
    const view = new TestStorage();
    win(rosterIn(view), name);
    return view.entries;
  });
  expect(winsOf(rosterIn(new TestStorage(Object.assign({}, ...views)))).sort()).toEqual([
    ['Ann (2)', [ONE]],
    ['Ann', [ONE]],
    ['Ben', [ONE]],
  ]);
});

test('work that is carried to another device keeps its source, and is not mixed with a namesake’s', async () => {
  const [here, there] = [saveIn(new TestStorage()), saveIn(new TestStorage())];
  const [ours, theirs] = [new Roster(here, 'SET'), new Roster(there, 'SET')];
  for (const name of ['Ann', 'Ben']) win(ours, name);
  win(theirs, 'Ann', FOUR);
  theirs.enrol('Ben');
  await carry(here, there);
  await carry(here, there);
  expect(winsOf(theirs)).toEqual([
    ['Ann', [FOUR]],
    ['Ben', [ONE]],
    ['Ann (2)', [ONE]],
  ]);
  expect(['Ann (2)', 'Ben'].map((name) => theirs.enrol(name).source)).toEqual(ours.members.map(({ source }) => source));
});

test('a pupil’s work is exported from full storage', async () => {
  const full = new TestStorage();
  full.fill();
  const [here, there] = [saveIn(full), saveIn(new TestStorage())];
  const [ours, theirs] = [new Roster(here, 'SET'), new Roster(there, 'SET')];
  win(ours, 'Ann: 3');
  expect(here.unwrittenWork()).toHaveLength(2);
  theirs.enrol('Ben');
  expect((await carry(here, there)).value).toMatchObject({ added: 1, damaged: 0 });
  expect(winsOf(theirs)).toEqual([
    ['Ben', []],
    ['Ann: 3', [ONE]],
  ]);
});

test('pupils of two releases, their hand-ins and the teacher’s joinings survive an export whole', async () => {
  const [here, there] = [saveIn(new TestStorage(fixture('classroom-3'))), saveIn(new TestStorage())];
  await carry(here, there);
  for (const save of [here, there]) {
    expect(winsOf(new Roster(save, 'BMVMGCA'))).toEqual([
      ['Ann', [ONE]],
      ['Ben', [ONE]],
    ]);
    expect(save.names('handIn')).toHaveLength(4);
    expect(save.names('joined').map((name) => save.get('joined', name).row)).toEqual(['N5DM6QA', 'N5DM6QA']);
  }
  expect(JSON.parse(exportProgress(there))).toEqual(JSON.parse(exportProgress(here)));
});
