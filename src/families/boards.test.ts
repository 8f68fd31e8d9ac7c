import { expect, test } from 'vitest';
import { range } from '../core/numbers';
import { LEVELS } from '../levels';
import { EDO } from '../testing/puzzles';
import { BADGE, coachMarks } from '../ui/board/coachMarks';
import { courseOf } from '../ui/board/course';
import { fit } from '../ui/board/fit';
import { neighbourOf } from '../ui/board/neighbours';
import { between, boundsOf, contains, grown, overlap, rectAround } from '../ui/geometry';
import { puzzleOf } from '.';
import { layOutPond } from './leap/board/layout';
import { layOutShop } from './pour/board/layout';
import { amountsBetween } from './pour/board/pouring';
import { liquidIn, shapesOf, spillAngle, turned } from './pour/board/shape';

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

test('amounts count along with the oil, and arrive with the last drop', () => {
  const at = (flowed) => amountsBetween(puzzleOf(EDO).setup, [32_000, 0], [25_000, 7000], flowed).join();
  expect([0, 0.5, 0.99, 1].map(at)).toEqual(['32000,0', '29000,3000', '26000,6000', '25000,7000']);
});

const swap = (board, options = '') => `leap_${board}_${[...board].reverse().join('')}${options}`;
const row = (side, options) => swap(`${'A'.repeat(side)}o${'B'.repeat(side)}`, options);
const DECIMALS = 'pour_12.5-9.5-7.25-6.5-5.5-4.5-3.5-2.5_12.5-9.5-0-0-0-0-0-0_2.75-2.75-2.75-2.75-2.75-2.75-3-2.5';
/** These fit every frame of the play screen, as all the levels do. */
const CROWDED = [DECIMALS, 'pour_9-d9-d9-d9-d9-d9-d9-d9_9-0-0-0-0-0-0-0_any-1_tap_drain', row(20), row(7, '_far_ring')];
/** These may have to scroll. */
const EXTREMES = [
  'pour_1000000-31-23.5-19-13-11-7-0.125_0-0-0-0-0-0-0-0_sum-20_tap_drain',
  `${DECIMALS}_tap_drain`,
  row(31, '_far'),
  row(2, '_ring'),
  row(12, '_ring'),
  row(31, '_ring'),
  swap([...'AAAAAAoBBBBBB'].join('-')),
  swap(`${'AAAAAAAA-'.repeat(3)}AAAAAAAo${'-BBBBBBBB'.repeat(4)}`, '_far'),
  swap(`${'A'.repeat(16)}-o${'B'.repeat(15)}`),
  swap(`${'AA-'.repeat(8)}oB${'-BB'.repeat(7)}`),
];

const frameOf = ([width, height]) => ({ width, height });
const PLAY_FRAMES = [
  [344, 421],
  [359, 334],
  [420, 324],
  [374, 521],
  [930, 490],
  [1900, 950],
].map(frameOf);
const LESSON_FRAME = frameOf([344, 220]);

function fitted(puzzle, frame, isPicture = false) {
  return fit((room) => (puzzle.family === 'pour' ? layOutShop : layOutPond)(puzzle, room), frame, isPicture);
}

/** Every move that the board's shape allows, whatever stands on it. */
function everyMove({ spots, hopsFrom }) {
  const pairs = spots.flatMap((from) => spots.map((to) => ({ from, to })));
  return hopsFrom?.flat() ?? pairs.filter(({ from, to }) => from !== to && from !== 'drain' && to !== 'tap');
}

const anyOverlap = (rects) => rects.some((one, index) => rects.slice(0, index).some((other) => overlap(one, other)));

function faultsOf(puzzle, layout) {
  const { labels, size } = layout;
  const places = puzzle.spots.map(layout.placeOf);
  const [boxes, bodies] = ['box', 'body'].map((part) => places.map((place) => place[part]));
  const isOutside = ({ left, top, width, height }) =>
    Math.min(left, top, size.width - left - width, size.height - top - height) < -0.01;
  const faults = {
    'a button is too small': boxes.some(({ width, height }) => Math.min(width, height) < 43.99),
    'buttons overlap': anyOverlap(boxes),
    'something is off the board': [...boxes, ...bodies, ...labels].some(isOutside),
    'pieces or labels overlap': anyOverlap([...bodies, ...labels]),
    'amounts are too small': layout.font < 14,
  };
  const fences = labels.map((label) => grown(label, 2));
  for (const move of everyMove(puzzle)) {
    const { line, head } = courseOf(layout, move);
    const along = line.slice(1).flatMap((point, index) => [between(line[index], point, 0.5), point]);
    const name = `the arrow from ${move.from} to ${move.to}`;
    const bounds = grown(boundsOf(line), 1);
    const near = fences.filter((fence) => overlap(fence, bounds));
    faults[`${name} crosses a label`] =
      along.some((point) => near.some((fence) => contains(fence, point))) ||
      head.some((point) => labels.some((label) => contains(label, point)));
    faults[`${name} misses its pieces`] =
      !contains(layout.placeOf(move.from).body, line[0]) || !contains(layout.placeOf(move.to).body, head[0]);
  }
  return Object.keys(faults).filter((fault) => faults[fault]);
}

const FITTING = [...LEVELS.map((level) => level.id), ...CROWDED];

test.each([...FITTING, ...EXTREMES])('nothing covers anything on %s, at any size', (id) => {
  const puzzle = puzzleOf(id);
  for (const frame of [...PLAY_FRAMES, LESSON_FRAME]) {
    const { layout, scrolls } = fitted(puzzle, frame);
    const where = `${frame.width}×${frame.height}`;
    expect(faultsOf(puzzle, layout).join('; '), where).toBe('');
    if (FITTING.includes(id) && frame !== LESSON_FRAME) expect(scrolls, `scrolls at ${where}`).toBe(false);
  }
});

test('a picture shrinks where a board that is played on scrolls', () => {
  const long = puzzleOf(row(31));
  expect(fitted(long, LESSON_FRAME)).toMatchObject({ scrolls: true, zoom: 1, layout: { size: { width: 344 } } });
  const { layout, zoom, scrolls } = fitted(long, LESSON_FRAME, true);
  expect([scrolls, Math.round(layout.size.height * zoom)]).toEqual([false, 220]);
});

test.each([2, 9, 31])('a ring of %i a side is laid out even in a sliver of a frame', (side) => {
  const ring = puzzleOf(row(side, '_ring'));
  const { layout } = fitted(ring, frameOf([40, 60]));
  expect(anyOverlap(layout.places.map((place) => place.box))).toBe(false);
});

test('amounts grow with the board', () => {
  const [desktop, projector] = PLAY_FRAMES.slice(-2).map((frame) => fitted(puzzleOf(EDO), frame));
  expect((projector.layout.font * projector.zoom) / (desktop.layout.font * desktop.zoom)).toBeGreaterThan(1.8);
});

test('nine pads on a phone wind once, each beside the last', () => {
  const { layout } = fitted(puzzleOf(row(4)), PLAY_FRAMES[0]);
  expect(layout).toMatchObject({ kind: 'winding' });
  expect(layout.places.map((place) => place.flow)).toEqual([1, 1, 1, 1, 1, -1, -1, -1, -1]);
  expect(layout.places[5].pad.x).toBeCloseTo(layout.places[4].pad.x);
});

test('every level of frogs has a map of its goal on a phone', () => {
  const ponds = LEVELS.map(({ id }) => puzzleOf(id)).filter(({ family }) => family === 'leap');
  expect(ponds.filter((pond) => !fitted(pond, PLAY_FRAMES[0]).layout.goalMap).map(({ id }) => id)).toEqual([]);
});

test('a square of frogs has a map of its goal beside it on a phone held sideways', () => {
  const square = puzzleOf(swap('AAAAA-AAAAA-AAoBB-BBBBB-BBBBB'));
  const { goalMap, places } = fitted(square, PLAY_FRAMES[2]).layout;
  expect(goalMap.plaque.left + goalMap.plaque.width).toBeLessThan(places[0].box.left);
});

test('five lines of pads give up their margin rather than scroll', () => {
  expect(fitted(puzzleOf(swap('AAAxx-AAAxx-AAoBB-xxBBB-xxBBB')), LESSON_FRAME).scrolls).toBe(false);
});

test.each(PLAY_FRAMES.slice(0, 2))('three frogs a side bend to fill a phone of $width×$height', (frame) => {
  const { places, padSize } = fitted(puzzleOf(row(3)), frame).layout;
  const across = places.map(({ pad }) => pad.x);
  expect(padSize).toBeGreaterThan((1.25 * frame.width) / 7);
  expect(across).toEqual(across.toSorted((one, other) => one - other));
});

test('an arrow key goes all the way round a ring', () => {
  const ring = puzzleOf(row(3, '_ring'));
  const { layout } = fitted(ring, PLAY_FRAMES[0]);
  const after = (key) => range(7).map((spot) => neighbourOf(layout, ring.spots, spot, key));
  expect(after('ArrowRight')).toEqual([1, 2, 3, 4, 5, 6, 0]);
  expect(after('ArrowLeft')).toEqual([6, 0, 1, 2, 3, 4, 5]);
});

test('the coach draws each piece’s best move, or all of the piece in hand, with badges that cover nothing', () => {
  const { layout } = fitted(puzzleOf(EDO), PLAY_FRAMES[0]);
  const costs = ['dead', 2, 0, 1].map((cost, index) => ({ move: { from: 0, to: index + 1 }, cost }));
  costs.push({ move: { from: 4, to: 1 }, cost: 3 });
  expect(coachMarks(layout, costs, null).map(({ cost }) => cost)).toEqual([0, 3]);
  const marks = coachMarks(layout, costs, 0);
  expect(marks.map(({ cost }) => cost)).toEqual([0, 1, 2, 'dead']);
  const badges = marks.map(({ badge }) => rectAround(badge, BADGE.width, BADGE.height));
  expect(anyOverlap([...badges, ...layout.labels])).toBe(false);
});
