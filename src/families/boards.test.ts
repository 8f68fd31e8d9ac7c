import { expect, test } from 'vitest';
import { range } from '../core/numbers';
import { LEVELS } from '../levels';
import { EDO } from '../testing/puzzles';
import { BADGE, coachMarks } from '../ui/board/coachMarks';
import { courseOf } from '../ui/board/course';
import { fit } from '../ui/board/fit';
import { neighbourOf, spotAt } from '../ui/board/neighbours';
import { between, boundsOf, contains, distance, grown, middleOf, overlap, rectAround } from '../ui/geometry';
import { puzzleOf } from '.';
import { layOutPond } from './leap/board/layout';
import { boundsIn } from './pour/board/carrying';
import { standingsOf } from './pour/board/Labels';
import { layOutShop } from './pour/board/layout';
import { atRest } from './pour/board/pose';
import { amountsBetween, pouring } from './pour/board/pouring';
import { liquidIn, shapesOf, spillAngle, turned } from './pour/board/shape';
import { cardOf } from './pour/board/Working';

const areaOf = (polygon) =>
  Math.abs(
    polygon.reduce((total, { x, y }, index) => total + x * polygon.at(index - 1).y - y * polygon.at(index - 1).x, 0),
  ) / 2;

const [tub, ten, , , seven] = shapesOf(puzzleOf(EDO).setup, 200, 26, 2.5);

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
  [344, 357],
  [359, 270],
  [440, 290],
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
    // On the slant the buttons are rounded where they meet, and each frog sits a little in front of the last.
    'buttons overlap': layout.isSlanted ? distance(middleOf(boxes[0]), middleOf(boxes[1])) < 40 : anyOverlap(boxes),
    'a rule’s picture covers a button': layout.rules.some((rule) => boxes.some((box) => overlap(rule.box, box))),
    'something is off the board': [...boxes, ...bodies, ...labels].some(isOutside),
    'pieces or labels overlap': layout.isSlanted
      ? bodies.some((body) => anyOverlap([body, ...labels]))
      : anyOverlap([...bodies, ...labels]),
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

const SHOPS = FITTING.map(puzzleOf).filter(({ family }) => family === 'pour');

test('up to five vessels stand on one shelf, even with long amounts, a tap and a drain', () => {
  const long = [
    'pour_1000-750-500-300-250_0-0-0-0-0_any-10_tap_drain',
    'pour_12.5-9.5-7.25-6.5-5.5_12.5-0-0-0-0_any-1',
  ];
  for (const puzzle of [...SHOPS, ...long.map(puzzleOf)].filter(({ start }) => start.length <= 5)) {
    for (const frame of PLAY_FRAMES) expect(fitted(puzzle, frame).layout.shelves, puzzle.id).toHaveLength(1);
  }
});

test.each([EDO, 'pour_10-7-3_10-0-0_5-5-0'])('the vessels of %s fill most of a phone’s wall', (id) => {
  const { shapes, shelves, curtain } = fitted(puzzleOf(id), PLAY_FRAMES[0]).layout;
  expect(shapes[0].height / (shelves[0] - curtain)).toBeGreaterThan(0.7);
});

test('equal vessels are not parted between shelves', () => {
  const { placeOf } = fitted(puzzleOf('pour_32-10-10-10-7-3_32-0-0-0-0-0_any-8'), frameOf([300, 520])).layout;
  expect(new Set([1, 2, 3].map((vessel) => placeOf(vessel).foot.y)).size).toBe(1);
});

test('no vessel touches a shelf’s front while it pours', () => {
  const eight = puzzleOf('pour_20-13-11-9-7-5-4-3_20-0-0-0-0-0-0-0_any-1_tap_drain');
  for (const puzzle of [eight, ...SHOPS.filter(({ start }) => start.length >= 5)]) {
    for (const frame of PLAY_FRAMES.slice(0, 3)) {
      const { layout } = fitted(puzzle, frame);
      const fronts = layout.shelves.map((top) => ({
        left: 0,
        top: top + 6,
        width: frame.width,
        height: layout.front - 9,
      }));
      const [fillsBefore, fillsAfter] = [1, 0].map((fill) => puzzle.start.map(() => fill));
      const touching = everyMove(puzzle).filter((move) => {
        const mover = move.from === 'tap' ? move.to : move.from;
        if (layout.shapes[mover]?.kind !== 'measure' && layout.shapes[mover]?.kind !== 'tub') return false;
        return range(20).some((step) => {
          const { poses } = pouring(
            { layout, move, from: fillsBefore.map(atRest), fillsBefore, fillsAfter },
            step / 20,
          );
          return fronts.some((front) => overlap(front, boundsIn(layout.placeOf(mover), poses[mover])));
        });
      });
      expect(touching, `${puzzle.id} at ${frame.width}`).toEqual([]);
    }
  }
});

test('the arithmetic of a pour is inside the frame, and covers no vessel', () => {
  for (const frame of PLAY_FRAMES) {
    const { layout } = fitted(puzzleOf(EDO), frame);
    const bodies = range(5).map((vessel) => layout.placeOf(vessel).body);
    for (const spot of range(5)) {
      const card = cardOf({ layout, spot, text: '4 + 7 − 10 = 1' });
      expect(Math.min(card.left, card.top, layout.size.width - card.left - card.width)).toBeGreaterThan(0);
      expect(anyOverlap([card, ...bodies])).toBe(false);
    }
  }
});

test('the arithmetic of a pour keeps clear of a rule’s picture', () => {
  for (const frame of PLAY_FRAMES) {
    const { layout } = fitted(puzzleOf('pour_8-8-3-d4-d4-d4-d4_8-8-0-0-0-0-0_0-0-0-4-4-4-4'), frame);
    for (const spot of range(7))
      expect(anyOverlap([cardOf({ layout, spot, text: '6 + 3 − 8 = 1' }), layout.rules[0].box])).toBe(false);
  }
});

test('a vessel is ticked only when it is settled: at the goal, or as a drinker who has had a share', () => {
  const at = (id, amounts) =>
    standingsOf(
      puzzleOf(id),
      amounts.map((amount) => amount * 1000),
    ).join(' ');
  expect(at(EDO, [32, 0, 0, 0, 0])).toBe('short short short short short');
  expect(at(EDO, [8, 10, 8, 6, 0])).toBe('held short held short short');
  expect(at(EDO, [8, 8, 8, 8, 0])).toBe('settled settled settled settled settled');
  expect(at('pour_6-2-d2-d4_6-0-0-0_0-0-2-4', [4, 0, 2, 0])).toBe('short short settled short');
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

test('up to nine pads lie in a straight line, and slant on a phone to make the frogs large', () => {
  for (const frame of [...PLAY_FRAMES, LESSON_FRAME]) {
    for (const side of [1, 2, 3, 4]) {
      const pads = fitted(puzzleOf(row(side)), frame).layout.places.map(({ pad }) => pad);
      const strays = pads.map((pad, cell) => distance(pad, between(pads[0], pads.at(-1), cell / (2 * side))));
      expect(Math.max(...strays), `${side} a side at ${frame.width}`).toBeCloseTo(0);
    }
  }
  const [phone, desktop] = [PLAY_FRAMES[0], PLAY_FRAMES[4]].map((frame) => fitted(puzzleOf(row(3)), frame).layout);
  expect([phone.kind, desktop.kind]).toEqual(['slant', 'line']);
  expect(phone.padSize).toBeGreaterThan((1.3 * phone.size.width) / 7);
});

test('a frog that is dropped where two buttons of a slant overlap goes to the nearer pad', () => {
  const frogs = puzzleOf(row(4));
  const { layout } = fitted(frogs, PLAY_FRAMES[0]);
  const [one, next] = [3, 4].map((cell) => middleOf(layout.placeOf(cell).box));
  expect([0.45, 0.55].map((share) => spotAt(layout, frogs.spots, between(one, next, share)))).toEqual([3, 4]);
});

test.each([5, 6, 8])('a winding row of %i a side keeps its frogs large and its sky small', (side) => {
  const { kind, padSize, horizon, size } = fitted(puzzleOf(row(side)), PLAY_FRAMES[0]).layout;
  expect(kind).toBe('winding');
  expect(padSize).toBeGreaterThan(50);
  expect(horizon / size.height).toBeLessThan(0.25);
});

test('no frog of a square pond is in the sky', () => {
  for (const frame of PLAY_FRAMES) {
    const { places, horizon } = fitted(puzzleOf(swap('AAB-AoB-ABB')), frame).layout;
    expect(places[0].body.top).toBeGreaterThanOrEqual(horizon);
  }
});

test('a frog is ticked only when it is home for good, and none is in a jam', () => {
  const settled = (cells) => puzzleOf(`leap_${cells}_BBBoAAA`).settled(puzzleOf(`leap_${cells}_BBBoAAA`).start);
  expect(settled('ABoBABA')).toEqual([6]);
  expect(settled('BBoABAA')).toEqual([0, 1, 5, 6]);
  expect(settled('BoAABBA')).toEqual([]);
  expect(settled('BBBoAAA')).toEqual([0, 1, 2, 4, 5, 6]);
});

test('each special rule has a picture, and the usual rules have none', () => {
  const rulesOn = (id) => fitted(puzzleOf(id), PLAY_FRAMES[0]).layout.rules.length;
  const ids = [EDO, row(3), row(3, '_back_own_far'), 'leap_o123_o321', 'pour_6-2-d2-d4_6-0-0-0_0-0-2-4'];
  expect(ids.map(rulesOn)).toEqual([0, 0, 3, 1, 1]);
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

test('along a game of the Edo problem, none of the coach’s badges sits on another move’s arrow', () => {
  const edo = puzzleOf(EDO);
  for (const frame of PLAY_FRAMES) {
    const { layout } = fitted(edo, frame);
    let position = edo.start;
    for (const turn of range(12)) {
      const moves = edo.moves(position);
      const marks = coachMarks(
        layout,
        moves.map((move, index) => ({ move, cost: (index * 7) % 5 })),
        null,
      );
      const gaps = marks.flatMap(({ badge }, index) =>
        marks
          .toSpliced(index, 1)
          .flatMap(({ move }) => courseOf(layout, move).line.map((point) => distance(point, badge))),
      );
      expect(Math.min(...gaps), `${position} at ${frame.width}`).toBeGreaterThan(BADGE.height / 2);
      position = edo.apply(position, moves[(turn * 5) % moves.length]);
    }
  }
});
