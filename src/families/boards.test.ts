import { expect, test } from 'vitest';
import { LEVELS } from '../levels';
import { EDO } from '../testing/puzzles';
import { puzzleOf } from '.';
import { layOutPond } from './leap/view/layout';
import { layOutShop } from './pour/view/layout';
import { liquidIn, shapesOf, spillAngle, turned } from './pour/view/shape';

const areaOf = (polygon) =>
  Math.abs(
    polygon.reduce((total, { x, y }, index) => total + x * polygon.at(index - 1).y - y * polygon.at(index - 1).x, 0),
  ) / 2;

const [tub, ten, , , seven] = shapesOf(puzzleOf(EDO).setup, 200, 26);

test('drawn area follows capacity', () => {
  expect(areaOf(tub.hollow) / areaOf(ten.hollow)).toBeCloseTo(32 / 10);
  expect(areaOf(seven.hollow) / areaOf(ten.hollow)).toBeCloseTo(7 / 10);
});

test.each([0.1, 0.5, 1])('a vessel filled to %f keeps its oil as it tilts, until the oil is at the lip', (fill) => {
  for (const shape of [tub, ten]) {
    const angle = spillAngle(shape, fill);
    const tilted = liquidIn(shape, fill, angle);
    expect(areaOf(tilted.outline) / areaOf(liquidIn(shape, fill, 0).outline)).toBeCloseTo(1);
    expect(tilted.level).toBeCloseTo(turned(shape.hollow[3], angle).y, 0);
  }
});

const swap = (board) => `leap_${board}_${[...board].reverse().join('')}`;
const EXTREMES = [
  'pour_1000000-31-23.5-19-13-11-7-0.125_0-0-0-0-0-0-0-0_sum-20_tap_drain',
  'pour_9-d9-d9-d9-d9-d9-d9-d9_9-0-0-0-0-0-0-0_any-1_tap_drain',
  swap(`${'A'.repeat(16)}o${'B'.repeat(15)}`),
  swap([...'AAAAAAoBBBBBB'].join('-')),
  swap('AAAAAAAA-AAAAAAAo-BBBBBBBB-BBBBBBBB'),
  swap('AAAA-AAAA-AAAA-AAAo-BBBB-BBBB-BBBB-BBBB'),
  swap(`${'A'.repeat(16)}-o${'B'.repeat(15)}`),
  swap(`${'AA-'.repeat(8)}oB${'-BB'.repeat(7)}`),
];

test.each([...LEVELS.map((level) => level.id), ...EXTREMES])(
  'every spot of %s is on the board, and large enough to hit',
  (id) => {
    const puzzle = puzzleOf(id);
    const [layOut, least] = puzzle.family === 'pour' ? [layOutShop, 44] : [layOutPond, 24];
    for (const [width, height] of [
      [912, 480],
      [370, 470],
      [300, 300],
      [400, 330],
    ]) {
      const layout = layOut(puzzle, { width, height });
      for (const spot of puzzle.spots) {
        const { box } = layout.placeOf(spot);
        const where = `spot ${spot} at ${width}×${height}`;
        expect(Math.min(box.width, box.height), where).toBeGreaterThanOrEqual(least);
        expect(
          Math.min(
            box.left,
            box.top,
            layout.size.width - box.left - box.width,
            layout.size.height - box.top - box.height,
          ),
          where,
        ).toBeGreaterThan(-1);
      }
    }
  },
);
