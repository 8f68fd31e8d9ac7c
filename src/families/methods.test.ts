// Each method is played here as its lesson words it, by code that shares nothing with it but the rules of the game.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestMoves } from '../core/answer';
import { follow, movesOf } from '../core/method';
import { formatMoves, parseMoves, positionsAlong } from '../core/moves';
import { range, sum } from '../core/numbers';
import { legalMoves, positionKey } from '../core/puzzle';
import { LEVELS } from '../levels';
import DAILIES from '../levels/dailies.json';
import { EDO, leapIds, plainSearch, pourIds, seeded, TEN } from '../testing/puzzles';
import { Questions } from '../worker/questions';
import { puzzleOf } from '.';
import leapMethods from './leap/methods';
import { rowId } from './leap/methods/row';
import pourMethods from './pour/methods';
import { directionsOf } from './pour/methods/cycle';
import { needsSum, placingsOf, plansOf, restAt, sparesNext } from './pour/methods/sharePlans';
import { termsOf } from './pour/methods/sums';
import { pointOf, tableOf } from './pour/methods/table';

const waysOf = (id) => ({ pour: pourMethods, leap: leapMethods })[id.slice(0, 4)].waysOf(puzzleOf(id));
const routesOf = (id) => waysOf(id).map(({ turns }) => formatMoves(movesOf(turns)));
const LISTED = [...LEVELS.map(({ id }) => id), ...DAILIES];
const METHOD_OF = new Map(LISTED.map((id) => [id, waysOf(id)[0]?.method]));
const wonBy = (method) => LISTED.filter((id) => METHOD_OF.get(id) === method);

const questions = new Questions();
const fewest = (puzzle) => plainSearch(puzzle, puzzle.start).distance;
const lengthsOf = (puzzle) => directionsOf(puzzle).map((cycle) => follow(puzzle, cycle)?.length ?? Infinity);
const size = fc.integer({ min: 1, max: 30 });

describe('the cycle', () => {
  test.each([
    ['pour_8-5-3_8-0-0_4-4-0', [7, 8]],
    [TEN, [9, 10]],
    ['pour_12-8-5_12-0-0_6-6-0', [7, 18]],
    ['pour_16-9-7_16-0-0_8-8-0', [15, 16]],
  ])('on %s takes %j', (id, lengths) => {
    expect(lengthsOf(puzzleOf(id))).toEqual(lengths);
  });

  test('is a shortest solution for two jugs and for halving, and wins whenever an amount can be measured', () => {
    const property = fc.property(fc.uniqueArray(size, { minLength: 3, maxLength: 3 }), size, (sizes, amount) => {
      const [store, large, small] = sizes.toSorted((one, other) => other - one);
      const vessels = `pour_${store}-${large}-${small}_${store}-0-0`;
      for (const id of [`pour_${small}-${large}_0-0_any-${amount}_tap_drain`, `${vessels}_${store / 2}-${store / 2}-0`])
        expect(Math.min(...lengthsOf(puzzleOf(id))), id).toBe(fewest(puzzleOf(id)) ?? Infinity);
      const measuring = puzzleOf(`${vessels}_any-${amount}`);
      expect(Math.min(...lengthsOf(measuring)) < Infinity).toBe(fewest(measuring) !== null);
    });
    fc.assert(property, seeded(300));
  });

  test('is not always the shortest', () => {
    const puzzle = puzzleOf('pour_6-2-1_6-0-0_any-3');
    expect([fewest(puzzle), Math.min(...lengthsOf(puzzle))]).toEqual([2, 5]);
  });
});

describe('the billiard table', () => {
  test('has a corner cut off only where the store is too small', () => {
    const tables = [TEN, 'pour_12-8-5_12-0-0_6-6-0'].map((id) => tableOf(puzzleOf(id)));
    expect(tables.map(({ positions, isCut }) => [positions.length, isCut])).toEqual([
      [32, false],
      [53, true],
    ]);
  });

  test('holds every position, and every pour runs along one of its lines', () => {
    let pours = 0;
    const property = fc.property(pourIds, (id) => {
      const puzzle = puzzleOf(id);
      const table = tableOf(puzzle);
      if (!table) return;
      const points = new Set(table.positions.map(positionKey));
      expect(points).toContain(positionKey(puzzle.start));
      for (const position of table.positions) {
        for (const move of legalMoves(puzzle, position)) {
          const next = puzzle.apply(position, move);
          const [from, to] = [position, next].map((one) => pointOf(table, one));
          const sixths = Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 3);
          expect(points.has(positionKey(next)) && Math.abs(sixths - Math.round(sixths)) < 1e-9, id).toBe(true);
          pours++;
        }
      }
    });
    fc.assert(property, seeded(400));
    expect(pours).toBeGreaterThan(1000);
  });
});

test('each amount’s fewest moves are those of the puzzle that asks for it', async () => {
  for (const vessels of ['10-7-3_10-0-0', '12-9-6_12-0-0', '9-5-4-2_9-0-0-0']) {
    const { fewest: seen } = await questions.firstSeen(`pour_${vessels}_any-3`);
    for (const amount of range(12))
      expect(seen.get((amount + 1) * 1000) ?? null).toBe(fewest(puzzleOf(`pour_${vessels}_any-${amount + 1}`)));
  }
});

function expectWins(id) {
  const puzzle = puzzleOf(id);
  for (const route of routesOf(id)) {
    const { moves, rejected } = parseMoves(puzzle, route);
    expect([rejected, puzzle.isGoal(positionsAlong(puzzle, moves).at(-1))], id).toEqual([null, true]);
  }
}

test('a method wins at least 57 levels and 678 dailies, by the rules', () => {
  const won = (ids) => ids.filter((id) => METHOD_OF.get(id)).length;
  expect(won(LEVELS.map(({ id }) => id))).toBeGreaterThanOrEqual(57);
  expect(won(DAILIES)).toBeGreaterThanOrEqual(678);
  LISTED.forEach(expectWins);
});

test('on any puzzle at all, a way is legal and wins', () => {
  fc.assert(fc.property(fc.oneof(pourIds, leapIds), expectWins), seeded(3000));
});

test('a level offers the method that its lesson teaches, and every method is offered', () => {
  const offering = LEVELS.filter(({ method }) => method);
  for (const { id, method } of offering) expect(waysOf(id)[0].method, id).toBe(method);
  expect(new Set(offering.map(({ method }) => method)).size).toBe(6);
});

test.each([
  [EDO, 'shares', 36],
  ['pour_21-127-3_0-0-0_any-100_tap_drain', 'shares', 5],
  ['leap_o123456_o654321', 'sweep', 21],
  ['leap_AAAooBBB_BBBooAAA', 'no-jam', 21],
  ['leap_AAB-AoB-ABB_BBA-BoA-BAA', 'column', 12],
  [LEVELS.at(-1).id, 'column', 48],
])('%s is won by %s in %i', (id, method, length) => {
  expect(waysOf(id)[0]).toMatchObject({ method, turns: { length } });
});

test('one share at a time: each sum makes its share, takes as many fills as it says, and no share is touched again', () => {
  for (const id of wonBy('shares')) {
    const puzzle = puzzleOf(id);
    const { turns } = waysOf(id)[0];
    const positions = positionsAlong(puzzle, movesOf(turns));
    const size = (vessel) => puzzle.setup.vessels[vessel].capacity;
    const kept = [];
    for (const stage of new Set(turns.map((turn) => turn.stage))) {
      const own = [...turns.entries()].filter(([, turn]) => turn.stage === stage);
      for (const [step, { move, spots }] of own) {
        expect(
          kept.filter((vessel) => vessel === move.from || vessel === move.to),
          id,
        ).toEqual([]);
        if (spots.length === 0) continue;
        const [[store, first, second], at] = [spots, positions[step]];
        const back = store === 'tap' ? 'drain' : store;
        const asWorded =
          at[first] === 0 ? [store, first] : at[second] === size(second) ? [second, back] : [first, second];
        expect([move.from, move.to], id).toEqual(asWorded);
      }
      if (!stage.sum) continue;
      expect(stage.sum.fills * stage.sum.size - sum(stage.sum.takenAway), id).toBe(stage.share);
      const [last] = own.at(-1);
      if (last === turns.length - 1) continue;
      expect(
        own.filter(([, { line }]) => line === 'fill'),
        id,
      ).toHaveLength(stage.sum.fills);
      expect(positions[last + 1][stage.home], id).toBe(stage.share);
      kept.push(stage.home);
    }
  }
});

test('one share at a time weighs nothing but the check and the length of the sum at hand', () => {
  const firstStage = (id) => waysOf(id)[0].turns[0].stage;
  // 3 = 5 − 2 could stay in the 5, but 4 and 2 would then make nothing odd.
  expect(firstStage('pour_9-5-4-2_9-0-0-0_3-3-3-0').home).toBe(2);
  for (const id of wonBy('shares')) {
    const { setup, start } = puzzleOf(id);
    const rest = restAt(setup, start);
    const passing = placingsOf(rest).filter((placing) => sparesNext(rest, placing));
    const terms = plansOf(rest, passing).map((plan) => termsOf(plan.sum));
    if (needsSum(rest)) expect(termsOf(firstStage(id).sum), id).toBe(Math.min(...terms));
  }
});

/** A pond as text, whose frogs are moved with no check of the rules. */
function textPond(id) {
  const [start, goal] = id.split('_').slice(1, 3);
  const pond = { cells: [...start.replaceAll('-', '')], goal: [...goal.replaceAll('-', '')], moves: [] };
  pond.width = start.split('-')[0].length;
  pond.gap = () => pond.cells.indexOf('o');
  pond.isWon = () => pond.cells.join() === pond.goal.join();
  pond.hop = (from) => {
    const to = pond.gap();
    pond.moves.push(`${from + 1}.${to + 1}`);
    [pond.cells[to], pond.cells[from]] = [pond.cells[from], 'o'];
    if (pond.moves.length > 200) throw new Error(`No end to ${id}`);
  };
  return pond;
}

/** "If a frog can jump, jump. If not, slide. Given a choice, slide the colour that has just jumped." */
function rowPlayer(pond, stride, opener) {
  let jumper = opener;
  return () => {
    const gap = pond.gap();
    const isInLine = (pad) => stride > 1 || Math.floor(pad / pond.width) === Math.floor(gap / pond.width);
    const at = (offset) => (isInLine(gap + offset * stride) ? pond.cells[gap + offset * stride] : 'x');
    const jump = [-2, 2].find((offset) => (offset < 0 ? at(-2) + at(-1) : at(1) + at(2)) === 'AB');
    const slides = [at(-1) === 'A' && -1, at(1) === 'B' && 1].filter(Boolean);
    if (jump) jumper = at(jump);
    pond.hop(gap + stride * (jump ?? slides.find((offset) => at(offset) === jumper) ?? slides[0]));
  };
}

test.each(range(12).map((index) => index + 1))('the frogs’ rule wins with %i white and up to 12 black', (whites) => {
  for (const blacks of range(13).slice(1)) {
    const id = rowId({ whites, blacks });
    const asWorded = ['A', 'B'].map((opener) => {
      const pond = textPond(id);
      for (const move = rowPlayer(pond, 1, opener); !pond.isWon(); ) move();
      expect(pond.moves).toHaveLength(whites * blacks + whites + blacks);
      return pond.moves.join('-');
    });
    expect(routesOf(id)).toEqual(asWorded);
  }
});

test('rows within a column: swap the gap’s row unless it is swapped, else move once in the column', () => {
  for (const id of wonBy('column')) {
    const pond = textPond(id);
    const column = pond.gap() % pond.width;
    const inColumn = rowPlayer(pond, pond.width, 'A');
    while (!pond.isWon()) {
      const row = range(pond.width).map((across) => pond.gap() - column + across);
      const isSwapped = () => row.every((pad) => pad % pond.width === column || pond.cells[pad] === pond.goal[pad]);
      for (const inRow = rowPlayer(pond, 1, 'A'); !isSwapped(); ) inRow();
      if (!pond.isWon()) inColumn();
    }
    expect(routesOf(id), id).toContain(pond.moves.join('-'));
  }
});

test('the sweep: jump the farther of a wrong pair, else slide the nearer; turn round; slide the gap home', () => {
  function sweep(id, firstHeading) {
    const pond = textPond(id);
    const place = (pad) => {
      const nth = pond.cells.slice(0, pad).filter((cell) => cell === pond.cells[pad]).length;
      return range(pond.width).filter((other) => pond.goal[other] === pond.cells[pad])[nth];
    };
    const isWrong = (one, other) => other in pond.cells && one < other !== place(one) < place(other);
    for (let heading = firstHeading; !pond.isWon(); ) {
      const gap = pond.gap();
      const frogs = range(pond.width).filter((pad) => pad !== gap);
      const wrong = frogs.filter((pad, at) => isWrong(pad, frogs[at + 1]) || isWrong(pad, frogs[at - 1]));
      if (wrong.length === 0) pond.hop(gap + Math.sign(pond.goal.indexOf('o') - gap));
      else if (!wrong.some((pad) => Math.sign(pad - gap) === heading)) heading = -heading;
      else pond.hop(gap + heading * (isWrong(gap + heading, gap + 2 * heading) ? 2 : 1));
    }
    return pond.moves.join('-');
  }
  for (const id of wonBy('sweep')) expect(new Set(routesOf(id)), id).toEqual(new Set([sweep(id, 1), sweep(id, -1)]));
});

test('make no jam: rule out what soon jams or goes too far; prefer a jump, then the frog nearest its place', () => {
  /** Every game that the words allow, so that none is won by a lucky choice. A lost game is null. */
  function play(given, opener, first = 0) {
    const id = given.replace(/_back|_ring/g, '').replace(/[ABo]{3,}/g, (row) => row.slice(first) + row.slice(0, first));
    const row = puzzleOf(id);
    const padsOf = (colour, text) => [...text].flatMap((cell, pad) => (cell === colour ? pad : []));
    const [whiteEnds, blackEnds] = [...'AB'].map((colour) => padsOf(colour, id.split('_')[2]));
    const isTooFar = (text) =>
      padsOf('A', text).some((pad, nth) => pad > whiteEnds[nth]) ||
      padsOf('B', text).some((pad, nth) => pad < blackEnds[nth]);
    const isSpoilt = (at, within) =>
      !row.isGoal(at) &&
      (isTooFar(row.format(at)) ||
        row.jammed(at).length > 0 ||
        (within > 0 && row.moves(at).every((move) => isSpoilt(row.apply(at, move), within - 1))));
    if (isTooFar(row.format(row.start))) return play(given, opener, first + 1);
    function gamesFrom(at, moves) {
      if (row.isGoal(at)) return [formatMoves(moves).replace(/\d+/g, (pad) => ((pad - 1 + first) % at.length) + 1)];
      const text = row.format(at);
      const toGo = ({ from }) =>
        Math.abs(from - (text[from] === 'A' ? whiteEnds : blackEnds)[padsOf(text[from], text).indexOf(from)]);
      const prefer = (all, isWanted) => (all.some(isWanted) ? all.filter(isWanted) : all);
      const safe = row.moves(at).filter((move) => !isSpoilt(row.apply(at, move), 2));
      const jumps = prefer(safe, ({ from, over }) => over.some((pad) => at[pad] !== at[from]));
      const choice = prefer(jumps, ({ from }) => moves.length > 0 || text[from] === opener);
      const nearest = choice.filter((move) => toGo(move) === Math.min(...choice.map(toGo)));
      return safe.length === 0 ? [null] : nearest.flatMap((move) => gamesFrom(row.apply(at, move), [...moves, move]));
    }
    return gamesFrom(row.start, []);
  }
  for (const id of wonBy('no-jam')) {
    const games = [play(id, 'A'), play(id, 'B')];
    expect(
      games.some((all) => !all.includes(null)),
      id,
    ).toBe(true);
    for (const route of routesOf(id)) expect(games.flat(), id).toContain(route);
  }
});

test('a hint is the first move of the replay, and what it looks ahead to are best moves', async () => {
  let hints = 0;
  const property = fc.asyncProperty(fc.oneof(pourIds, leapIds), async (id) => {
    const puzzle = puzzleOf(id);
    if (!fewest(puzzle)) return;
    hints++;
    const [advice, { moves }] = [await questions.advice(id, puzzle.start), await questions.solution(id, [])];
    expect(moves).toHaveLength(fewest(puzzle));
    expect(formatMoves(advice.ahead)).toBe(formatMoves(moves));
    expect(formatMoves(bestMoves(advice).slice(0, 1))).toBe(formatMoves(moves.slice(0, 1)));
  });
  await fc.assert(property, seeded(500));
  expect(hints).toBeGreaterThan(40);
});
