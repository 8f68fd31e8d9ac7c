import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestMoves } from '../core/answer';
import { follow } from '../core/method';
import { formatMoves, parseMoves, positionAfter, positionsAlong } from '../core/moves';
import { range } from '../core/numbers';
import { legalMoves, positionKey } from '../core/puzzle';
import { EDO, FROGS, leapIds, plainSearch, pourIds, seeded, TEN } from '../testing/puzzles';
import { Questions } from '../worker/questions';
import { methodOf, puzzleOf, rulesOf } from '.';
import { blacksPassed, countsOf, runsOf } from './leap/methods/counting';
import { isJump, rowId } from './leap/methods/row';
import { directionsOf } from './pour/methods/cycle';
import { cyclePractice, inThirds, THIRDS } from './pour/methods/practice';
import { runningSum } from './pour/methods/runningSum';
import { pointOf, tableOf } from './pour/methods/table';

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

  test('has a running sum, until a fill runs short', () => {
    const puzzle = puzzleOf(TEN);
    const [cycle] = directionsOf(puzzle);
    expect(runningSum(puzzle, cycle, follow(puzzle, cycle))).toEqual({ fills: 2, returns: 3, held: 5000 });
    expect(runningSum(puzzle, cycle, parseMoves(puzzle, '1.2-2.3-1.2').moves)).toBeNull();
  });

  test('is practised on other numbers, where it is a shortest solution', () => {
    for (const id of [TEN, 'pour_3-5_0-0_any-4_tap_drain', 'pour_11-7-3_11-0-0_any-5']) {
      for (const seed of range(25)) {
        const practice = cyclePractice(puzzleOf(id), String(seed));
        expect(practice.id.split('_')[1]).not.toBe(id.split('_')[1]);
        expect(Math.min(...lengthsOf(practice))).toBe(fewest(practice));
      }
    }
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

describe('stages', () => {
  test('the Edo problem sets two shares aside, and ends with the cycle on the 32, a 10 and the 7', async () => {
    const { stages } = await questions.plan(EDO);
    expect(stages.map(({ last, rule }) => [last, rule])).toEqual([
      [12, null],
      [14, null],
      [26, [0, 3, 4]],
    ]);
  });

  test.each(THIRDS)('the thirds of %i with %i, %i and %i are a share and then the cycle', async (...capacities) => {
    const { stages } = await questions.plan(inThirds(capacities).id);
    expect([stages.length, stages[0].settles !== null, stages[1].rule !== null]).toEqual([2, true, true]);
  });

  test('a plan is a shortest solution, what it sets aside stays, and the hint is its first move', async () => {
    let plans = 0;
    const property = fc.asyncProperty(fc.oneof(pourIds, leapIds), async (id) => {
      const puzzle = puzzleOf(id);
      const plan = await questions.plan(id);
      expect(plan?.moves.length ?? null).toBe(fewest(puzzle));
      if (!plan?.moves.length) return;
      const { moves, stages } = plan;
      plans++;
      expect(parseMoves(puzzle, formatMoves(moves)).rejected).toBeNull();
      expect(puzzle.isGoal(positionAfter(puzzle, moves, moves.length))).toBe(true);
      expect([0, ...stages.map(({ last }) => last)]).toEqual([...stages.map(({ first }) => first), moves.length]);
      for (const [index, { settles }] of stages.entries())
        for (const later of stages.slice(index + 1))
          expect(later.atWork.filter((spot) => settles?.spots.includes(spot))).toEqual([]);
      expect(formatMoves(bestMoves(await questions.advice(id, puzzle.start)).slice(0, 1))).toBe(
        formatMoves(moves.slice(0, 1)),
      );
    });
    await fc.assert(property, seeded(500));
    expect(plans).toBeGreaterThan(40);
  });

  test('following hints on the Edo problem, the thought is a stage and then the cycle', async () => {
    const puzzle = puzzleOf(EDO);
    const kinds = [];
    for (let position = puzzle.start; !puzzle.isGoal(position); ) {
      kinds.push((await questions.insight(EDO, position)).kind);
      position = puzzle.apply(position, bestMoves(await questions.advice(EDO, position))[0]);
    }
    expect(kinds).toEqual([...Array(14).fill('stage'), ...Array(12).fill('rule')]);
  });
});

describe('a row of frogs', () => {
  /** The rule as its three lines are worded, by a player who remembers only the colour that has just jumped. */
  function playAsWorded(puzzle, opener) {
    const [moves, lines] = [[], []];
    let justJumped = opener;
    for (let position = puzzle.start; !puzzle.isGoal(position); position = puzzle.apply(position, moves.at(-1))) {
      const colourOf = ({ from }) => puzzle.format(position)[from];
      const open = puzzle.moves(position);
      const jumps = open.filter(isJump);
      expect(jumps.length).toBeLessThan(2);
      lines.push(jumps.length > 0 ? 0 : open.length === 2 ? 1 : 2);
      moves.push([jumps[0], open.find((move) => colourOf(move) === justJumped), open[0]][lines.at(-1)]);
      justJumped = jumps.length > 0 ? colourOf(jumps[0]) : null;
    }
    return { moves, lines };
  }

  test.each(range(12).map((index) => index + 1))(
    'the rule wins with %i white and any number of black up to 12',
    (whites) => {
      for (const blacks of range(13).slice(1)) {
        const puzzle = puzzleOf(rowId({ whites, blacks }));
        for (const [way, opener] of ['A', 'B'].entries()) {
          const { moves, lines } = playAsWorded(puzzle, opener);
          const rule = rulesOf(puzzle)[way];
          const jumps = moves.filter(isJump).length;
          expect([jumps, moves.length - jumps]).toEqual([whites * blacks, whites + blacks]);
          expect(countsOf({ whites, blacks })).toMatchObject({ jumps, slides: moves.length - jumps });
          expect(formatMoves(follow(puzzle, rule))).toBe(formatMoves(moves));
          expect(
            positionsAlong(puzzle, moves)
              .slice(0, -1)
              .map((position) => rule.next(position).line),
          ).toEqual(lines);
        }
      }
    },
  );

  test('the colours move in runs, and each jump is one crossing', () => {
    const puzzle = puzzleOf(FROGS);
    const route = follow(puzzle, rulesOf(puzzle)[0]);
    expect(runsOf(puzzle, route).map(({ length }) => length)).toEqual([1, 2, 3, 3, 3, 2, 1]);
    expect(blacksPassed(positionAfter(puzzle, route, 5))).toEqual([0, 1, 2]);
  });
});

test.each([
  [TEN, 'rule'],
  [FROGS, 'rule'],
  [EDO, 'stages'],
  ['pour_10-6-4_10-0-0_any-5', null],
  ['pour_21-127-3_0-0-0_any-100_tap_drain', null],
  ['leap_AAAooBBB_BBBooAAA', null],
  ['leap_AAAoBBB_BBBoAAA_back_own_far', null],
])('the method for %s is %s', (id, method) => {
  expect(methodOf(puzzleOf(id))).toBe(method);
});
