import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../core/language';
import { leapIds, pourIds, seeded } from '../testing/puzzles';
import { parsePuzzle, puzzleOf, wordFault } from '.';

const ids = fc.oneof(pourIds, leapIds);

test('canonical ids round-trip', () => {
  fc.assert(
    fc.property(ids, (id) => puzzleOf(id).id === id),
    seeded(500),
  );
});

test.each([
  ['pour_05-3.50_0-0.0_any-4-1_drain_tap', 'pour_5-3.5_0-0_any-1-4_tap_drain'],
  ['pour_1000000-0.001_0-0_any-10-9_tap', 'pour_1000000-0.001_0-0_any-9-10_tap'],
  ['leap_AoB_BoA_far_back', 'leap_AoB_BoA_back_far'],
  ['leap_AAoBB_BBoAA_ring_own', 'leap_AAoBB_BBoAA_own_ring'],
])('%s is written as %s', (id, canonical) => {
  expect(puzzleOf(id).id).toBe(canonical);
});

test.each([
  ['', /no family/],
  ['constructor_1', /“constructor” is no family/],
  ['pour_3', /start is missing/],
  ['pour_3_0_0', /1 vessel;/],
  ['pour_3-0_0-0_any-1', /capacity must be above 0/],
  ['pour_3-1000001_0-0_any-1', /capacity 1000001 is above/],
  ['pour_3-1.2345_0-0_any-1', /capacity “1.2345”/],
  ['pour_3-5_4-0_any-1', /start, vessel 1 holds at most 3, not 4/],
  ['pour_3-5_0_any-1', /start has 1 amount/],
  ['pour_3-5_0-0_1', /goal has 1 amount/],
  ['pour_3-5_0-0_sum-1-2', /“sum” goal/],
  ['pour_3-5_0-0_any', /“any” goal/],
  ['pour_3-5_0-0_any-1_tap_tap', /“tap” is given twice/],
  ['pour_3-5_0-0_any-1_back', /“back” is not an option/],
  ['leap_AoC_CoA', /“C” in the start/],
  ['leap_Ao-B_Bo-A', /rows of the start/],
  ['leap_AoB_BoB', /other frogs/],
  ['leap_AoBx_xBoA', /another shape/],
  [`leap_${'o'.repeat(65)}_o`, /65 cells; the limit is 64/],
  ['leap_AAo-BBB_BBB-oAA_ring', /single row/],
  ['leap_AAoxBB_BBoxAA_ring', /no missing pad/],
  ['leap_AoBB_BBoA_ring', /5 pads or more, not 4/],
  ['leap_AAoBBB_BBBoAA_far_ring', /7 pads or more, not 6/],
])('the fault in “%s” is named', (id, message) => {
  expect(wordFault(id, parsePuzzle(id).fault, 'en')).toMatch(message);
});

test('no string makes the parser throw, and every fault has words', () => {
  const damaged = fc
    .tuple(ids, fc.nat(40), fc.nat(3), fc.string({ unit: fc.constantFrom(...'_-.0d9xoA1e '), maxLength: 3 }))
    .map(([id, at, cut, added]) => id.slice(0, at) + added + id.slice(at + cut));
  const property = fc.property(fc.oneof(damaged, fc.string({ unit: 'binary' })), (id) => {
    const parsed = parsePuzzle(id);
    if (parsed.ok) expect(puzzleOf(parsed.value.id).id).toBe(parsed.value.id);
    else for (const language of LANGUAGES) expect(wordFault(id, parsed.fault, language)).not.toMatch(/undefined/);
  });
  fc.assert(property, seeded(2000));
});
