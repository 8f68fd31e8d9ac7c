import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { formatMoves } from '../core/moves';
import { redo, restart, undo } from '../session/games';
import { isWonUnaided } from '../session/savedGames';
import { EDO, FROGS, TEN } from '../testing/puzzles';
import { openSession, play, saveIn, solvedSession, TestStorage } from '../testing/sessions';
import { eraseSave, isErased } from './erase';
import { exportProgress } from './export';
import { importProgress } from './transfer';

const fixture = (version) => JSON.parse(readFileSync(`src/testing/saves/version-${version}.json`, 'utf8'));
const game = (moves, cursor, at = 1) => ({ moves, cursor, standing: 'own', earlier: [], later: [], at });
const fileOf = (entries, version = 2) => new Blob([JSON.stringify({ app: 'pour-and-leap', version, entries })]);
const shown = ({ state: { timeline } }) => `${formatMoves(timeline.game.moves)} at ${timeline.game.cursor}`;

/** A storage fixture as the file that its release would have exported. Version 3's has one pupil, Ann. */
function exported(version) {
  const under = (prefix) =>
    Object.entries(fixture(version))
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, text]) => [key.slice(prefix.length), JSON.parse(text)]);
  const own = under('pour-and-leap:').filter(([key]) => !/^(version|in:)/.test(key));
  const ann = Object.fromEntries(under('pour-and-leap:in:KX3FD2I-1:'));
  return { ...Object.fromEntries(own), ...(version === 3 && { 'pupil:KX3FD2I:Ann': ann }) };
}

async function imported(version) {
  const save = saveIn(new TestStorage());
  await importProgress(save, fileOf(exported(version), version));
  return save;
}

test.each([
  ['storage', async (version) => saveIn(new TestStorage(fixture(version)))],
  ['a file', imported],
])('every released version opens whole from %s', async (_, open) => {
  for (const version of [1, 2, 3]) {
    const withoutFrom = JSON.parse(
      JSON.stringify(exported(version), (key, value) => (key === 'from' ? undefined : value)),
    );
    expect(JSON.parse(exportProgress(await open(version))).entries).toEqual(withoutFrom);
  }
  const frogs = openSession(FROGS, await open(1));
  redo(frogs);
  expect(shown(frogs)).toBe('5.4 at 0');
});

test('reading version 1 changes nothing, and the first write marks it version 3', () => {
  const storage = new TestStorage(fixture(1));
  const session = openSession(EDO, saveIn(storage));
  expect(storage.entries).toEqual(fixture(1));
  undo(session);
  expect(storage.getItem('pour-and-leap:version')).toBe('3');
  expect(saveIn(storage).get('game', EDO)).toMatchObject({
    cursor: 0,
    earlier: [{ moves: '1.5', standing: 'helped' }],
  });
});

test.each([
  ['game', game('1.2', 2)],
  ['game', game('2.1', 1)],
  ['game', { ...game('', 0), earlier: [game('1.2', 5)] }],
  ['best', { moves: 1, stars: 3, route: '1.2' }],
  ['history', { helps: -1, restarts: 0 }],
])('a damaged %s is set aside: %j', (kind, value) => {
  const text = JSON.stringify(value);
  const storage = new TestStorage({ [`pour-and-leap:${kind}:${TEN}`]: text });
  const report = vi.fn();
  expect(saveIn(storage, report).get(kind, TEN)).toBeUndefined();
  expect(storage.entries).toEqual({ [`pour-and-leap:damaged:1:${kind}:${TEN}`]: text });
  expect(report).toHaveBeenCalledWith('damaged');
});

test('namespaces keep saves apart', () => {
  const storage = new TestStorage();
  const namespace = saveIn(storage).within('a:b');
  namespace.set('game', TEN, game('1.2', 1));
  expect([saveIn(storage).entries(), namespace.names('game')]).toEqual([[], [TEN]]);
});

test('a write that had to wait joins what another tab has written since', () => {
  const storage = new TestStorage();
  const waiting = saveIn(storage);
  storage.fill();
  waiting.set('game', TEN, game('1.2', 1));
  storage.quota = Infinity;
  saveIn(storage).set('game', TEN, game('1.3', 1, 2));
  waiting.retry();
  expect(saveIn(storage).get('game', TEN)).toMatchObject({ moves: '1.3', earlier: [{ moves: '1.2' }] });
});

test.each([
  ['full', (storage) => storage.fill()],
  ['nearly full', (storage) => (storage.quota = storage.used + 200)],
  ['from a newer version', (storage) => storage.setItem('pour-and-leap:version', '4')],
])('an import into storage that is %s changes nothing', async (_, spoil) => {
  const storage = new TestStorage(fixture(1));
  spoil(storage);
  const [before, save] = [storage.entries, saveIn(storage)];
  const exportBefore = exportProgress(save);
  expect((await importProgress(save, fileOf(exported(3), 3))).fault).toBe('notStored');
  save.retry();
  expect([storage.entries, JSON.parse(exportProgress(save))]).toEqual([before, JSON.parse(exportBefore)]);
});

test('an import counts the settings that it leaves as they are', async () => {
  const file = fileOf({ 'setting:theme': 'light', 'setting:sketch': true });
  expect((await importProgress(saveIn(new TestStorage(fixture(1))), file)).value.settingsKept).toBe(1);
});

test.each([
  [false, ['handIn', 'in', 'joined', 'other', 'setting', 'version']],
  [true, ['other', 'setting', 'version']],
])('erasing, with pupils’ work %s, leaves %j', (withPupils, kinds) => {
  const storage = new TestStorage({
    ...fixture(3),
    'pour-and-leap:damaged:1:game:x': '',
    'pour-and-leap:joined:x': '',
    'some:other': 'site',
  });
  eraseSave(storage, withPupils);
  expect([...new Set(Object.keys(storage.entries).map((key) => key.split(':')[1]))].sort()).toEqual(kinds);
});

test('an erasure gives up the waiting writes that it names, and makes room for pupils’ work', () => {
  const storage = new TestStorage(fixture(1));
  const save = saveIn(storage);
  storage.fill();
  save.set('setting', 'sound', true);
  save.set('own', TEN, { at: 1 });
  save.set('handIn', 'SET-1', { code: 'PL1', at: 1 });
  expect(save.unwrittenWork()).toEqual([`own:${TEN}`, 'handIn:SET-1']);
  eraseSave(storage, false);
  save.discard((key) => isErased(key, false));
  expect(save.retry()).toBe(true);
  expect([saveIn(storage).names('own'), saveIn(storage).names('handIn')]).toEqual([[], ['SET-1']]);
});

test.each([
  ['an undone move', undo, '1.3 at 0'],
  ['a restart', restart, '1.3 at 1'],
])('an import over %s keeps both games, and the open board follows', async (_, act, ours) => {
  const session = openSession(TEN);
  play(session, '1.3');
  act(session);
  const file = fileOf({ [`game:${TEN}`]: game('1.2', 1) });
  await importProgress(session.save, file);
  expect((await importProgress(session.save, file)).value.added).toBe(0);
  expect(shown(session)).toBe('1.2 at 1');
  undo(session);
  undo(session);
  expect(shown(session)).toBe(ours);
});

test('a worse score in a file does not replace a better', async () => {
  const save = saveIn(new TestStorage());
  for (const stars of [2, 3, 1]) await importProgress(save, fileOf({ [`best:${TEN}`]: { moves: 9, stars } }));
  expect(save.get('best', TEN).stars).toBe(3);
});

const DATED = [
  ['day', '2026-12-25', { helps: 0, restarts: 0, route: '1.2', wonOn: '2026-12-25', isRepeat: false }, 1],
  ['begun', '2026-12-25', { moves: 2 }, 1],
  ['unaided', TEN, {}, 1],
  ['learnt', 'cycle', {}, 1],
  ['guess', FROGS, { moves: 15 }, 1],
  ['joined', 'SET-SENDER', { row: null }, 2],
  ['rule', 'leap_investigation', { text: 'Multiply' }, 2],
];

test.each(DATED)('of two %s entries, the same one stays whichever is imported', async (kind, name, fields, stays) => {
  for (const ours of [1, 2]) {
    const save = saveIn(new TestStorage());
    save.set(kind, name, { ...fields, at: ours });
    await importProgress(save, fileOf({ [`${kind}:${name}`]: { ...fields, at: 3 - ours } }));
    expect(save.get(kind, name).at).toBe(stays);
  }
});

test('an unaided win is still known after a shorter, helped one is imported over it', async () => {
  const save = saveIn(new TestStorage());
  save.set('best', TEN, { moves: 20, stars: 1, standing: 'own' });
  await importProgress(save, fileOf({ [`best:${TEN}`]: { moves: 9, stars: 1, standing: 'helped' } }));
  expect([save.get('best', TEN).moves, isWonUnaided(save, TEN)]).toEqual([9, true]);
});

test('a game that was exported and then won does not come back to the board', async () => {
  const session = await solvedSession(TEN);
  play(session, '1.2-2.3');
  const file = new Blob([exportProgress(session.save)]);
  play(session, '3.1-2.3-3.1-2.3-1.2-2.3-3.1');
  await importProgress(session.save, file);
  expect(session.save.get('game', TEN)).toMatchObject({ cursor: 0, earlier: [{ moves: '1.2-2.3' }] });
});
