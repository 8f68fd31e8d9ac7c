import { afterEach, expect, test, vi } from 'vitest';
import { puzzleOf } from '../families';
import { keepWinnable, loadWinnable } from './cache';
import { Questions } from './questions';
import { Runner } from './runner';

afterEach(() => vi.unstubAllGlobals());

/** As much of the Cache API as the worker uses. */
function stubCaches() {
  const entries = new Map();
  const cache = {
    match: async (address) => entries.has(address) && new Response(await entries.get(address)),
    put: async (address, response) => entries.set(address, response.arrayBuffer()),
    keys: async () => [...entries.keys()],
    delete: async (address) => entries.delete(address),
  };
  vi.stubGlobal('caches', { open: async () => cache });
  return entries;
}

test('newer advice takes the place of a long search, but the same question twice does not', async () => {
  const [white, black] = ['A'.repeat(15), 'B'.repeat(15)];
  const id = `leap_${white}o${black}_${white.slice(1)}oA${black}_back_own`;
  const far = puzzleOf(`leap_${black}o${white}_${black}o${white}`).start;
  const questions = new Questions();
  await questions.answer(id);
  const stale = questions.advice(id, far);
  await vi.waitUntil(async () => (await questions.progress()) > 1000, { interval: 1, timeout: 60_000 });
  const { start } = puzzleOf(id);
  const replies = await Promise.all([stale, questions.advice(id, start), questions.advice(id, start)]);
  expect(replies).toMatchObject(['beyond', { distance: 1 }, { distance: 1 }]);
  expect(await questions.progress()).toBeLessThan(1_000_000);
});

test('a search that another interrupts begins again after it', async () => {
  const runner = new Runner();
  const begun = [];
  function* search(name, isDone) {
    begun.push(name);
    while (!isDone()) yield 0;
    return name;
  }
  const older = runner.runInTurn(() => search('older', () => begun.length === 3));
  const newer = runner.runInTurn(() => search('newer', () => true));
  expect(await Promise.all([older, newer])).toEqual(['older', 'newer']);
  expect(begun).toEqual(['older', 'newer', 'older']);
});

test('a long search is kept for the next visit, and done again if what was kept is wrong', async () => {
  const entries = stubCaches();
  const id = 'leap_AAAABBB-AAAoBBB-AAABBBB_BBBBAAA-BBBoAAA-BBBAAAA';
  const { start } = puzzleOf(id);
  const visit = async () => {
    const questions = new Questions();
    const answer = await questions.answer(id);
    const searched = await questions.progress();
    return { searched, replies: [answer, await questions.advice(id, start), await questions.solution(id, [])] };
  };
  const first = await visit();
  await vi.waitUntil(() => entries.size === 1, { timeout: 60_000 });
  const second = await visit();
  expect(second.replies).toEqual(first.replies);
  expect(second.searched).toBeLessThan(first.searched / 2);

  const inAnotherPacking = (await loadWinnable(id)).map((layer) => layer.map((word) => ~word));
  await keepWinnable(id, inAnotherPacking);
  expect((await visit()).replies).toEqual(first.replies);
});

test('the cache is bounded, and gives nothing that is damaged or belongs to another puzzle', async () => {
  expect(await loadWinnable('with no cache at all')).toBeNull();
  const entries = stubCaches();
  const winnable = [Int32Array.of(1), Int32Array.of(2, 3), Int32Array.of()];
  for (let id = 0; id < 12; id++) await keepWinnable(`${id}`, winnable);
  expect(entries.size).toBe(8);
  expect(await loadWinnable('0')).toBeNull();
  expect(await loadWinnable('11')).toEqual(winnable);

  const bytes = new Uint8Array(await entries.get('solved/11'));
  for (const damaged of [bytes.with(9, 7), bytes.slice(0, -4), bytes.slice(0, -1), new Uint8Array()]) {
    entries.set('solved/11', damaged);
    expect(await loadWinnable('11')).toBeNull();
  }
  entries.set('solved/10', bytes);
  expect(await loadWinnable('10')).toBeNull();
});
