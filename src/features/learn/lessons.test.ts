import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../core/language';
import { movesOf } from '../../core/method';
import { formatMove, formatMoves, parseMoves, positionAfter } from '../../core/moves';
import { Random } from '../../core/random';
import { narratorFor, puzzleOf } from '../../families';
import { FAMILY_UI } from '../../families/ui';
import { LEVELS } from '../../levels';
import DAILIES from '../../levels/dailies.json';
import { EDO, FROGS, leapIds, pourIds, seeded, solved, TEN } from '../../testing/puzzles';
import { Tutor } from '../../ui/lesson/tutor';
import { Questions } from '../../worker/questions';
import { lessonFor } from './lessonFor';
import { runLesson } from './runLesson';

// The lessons' buttons listen to the page as soon as they load.
vi.stubGlobal('addEventListener', () => {});

const questions = new Questions();

/** Gives a function that runs the puzzle's lesson over some replies. */
async function lessonOf(id) {
  const puzzle = puzzleOf(id);
  const lessons = await FAMILY_UI[puzzle.family].lessons();
  const ways = puzzle.isGoal(puzzle.start) ? [] : lessons.waysOf(puzzle);
  const material = { lessons, ways };
  // Lucas's square takes too long to solve here, and its lesson does not wait for the solver.
  if (id !== LEVELS.at(-1).id) {
    material.answer = await questions.answer(id);
    if (material.answer.kind === 'solvable') material.best = (await questions.solution(id, [])).moves;
  }
  const run = (replies = [], language = 'en') =>
    runLesson(lessonFor(new Tutor(puzzle, narratorFor(puzzle, language), language, lessons), material), replies);
  return Object.assign(run, material);
}

/** Takes a lesson by these moves, answering its questions as it expects. Gives the step reached, and the last fault. */
async function after(id, route, isBest = false) {
  const run = await lessonOf(id);
  let given = [];
  for (const move of parseMoves(puzzleOf(id), route).moves) {
    const { steps, replies, at } = run(given);
    const taskAt = steps.findIndex(({ kind }, index) => index >= at && kind === 'move');
    const fault = steps[taskAt].faultOf({ ...move, isBest });
    if (fault) return { fault };
    given = [...replies.slice(0, taskAt), { ...move, isBest }];
  }
  const { steps, at } = run(given);
  return { step: steps[at], end: steps.at(-1), steps };
}

const wordsOf = ({ note, text }) => `${note} ${text}`.trim();
const winsIn = (id, { moves }) => puzzleOf(id).isGoal(positionAfter(puzzleOf(id), moves, moves.length)) && moves.length;

function expectSound(id, { steps }) {
  for (const step of steps) {
    const texts = [step.title, wordsOf(step) + renderToStaticMarkup(step.figure), step.help ?? '-'];
    for (const text of texts) expect(text, id).toMatch(/^(?!.*(undefined|NaN)).+/);
    if (step.kind === 'question')
      expect(
        step.options.some(({ fault }) => !fault),
        id,
      ).toBe(true);
  }
  expect(steps.at(-1).kind, id).toBe('closing');
  expect(
    steps.at(-1).practice.filter((other) => other !== id),
    id,
  ).not.toEqual([]);
}

test.each([...LEVELS.map(({ id }) => id), ...DAILIES.slice(0, 28)])(
  'the lesson of %s wins, in short steps',
  async (id) => {
    const run = await lessonOf(id);
    for (const language of LANGUAGES) expectSound(id, run([], language));
    const { steps, replies } = run();
    expect(winsIn(id, steps.at(-1))).toBeTruthy();
    for (const step of steps) expect(wordsOf(step).split(' ').length, wordsOf(step)).toBeLessThanOrEqual(40);
    const last = steps.findLast(({ kind }) => kind === 'move');
    expect([last.showsArrow, last.isRoutine]).toEqual([false, false]);
    if (steps.at(-1).more) expect(winsIn(id, run([...replies, 0]).steps.at(-1))).toBe(run.best.length);
  },
);

test('any puzzle has a lesson, and whatever moves it accepts, it ends in a win', async () => {
  const property = fc.asyncProperty(fc.oneof(pourIds, leapIds, fc.constantFrom(EDO, ...DAILIES)), async (id) => {
    const [puzzle, run, random] = [puzzleOf(id), await lessonOf(id), new Random(id)];
    let given = [];
    for (let { steps, replies, at } = run(); steps[at].kind !== 'closing'; { steps, replies, at } = run(given)) {
      const { kind, moves, faultOf } = steps[at];
      const legal = puzzle.moves(positionAfter(puzzle, moves, moves.length));
      given = [
        ...given,
        kind === 'move'
          ? random.pick(legal.map((move) => ({ ...move, isBest: given.length < 9 })).filter((move) => !faultOf(move)))
          : replies[at],
      ];
    }
    expectSound(id, run(given));
    if (run.best?.length) expect(winsIn(id, run(given).steps.at(-1)), id).toBeTruthy();
  });
  await fc.assert(property, seeded(400));
});

test('each “Now you” is new, and is won by its lesson’s method', async () => {
  const families = await Promise.all([FAMILY_UI.pour.lessons(), FAMILY_UI.leap.lessons()]);
  for (const [kind, ids] of families.flatMap(({ practice }) => Object.entries(practice))) {
    for (const id of ids) {
      const { ways, best } = await lessonOf(id);
      expect(ways[0]?.method ?? 'backwards', id).toBe(kind.replace('AtTap', ''));
      expect(best.length, id).toBeGreaterThan(3);
      expect([...DAILIES, ...LEVELS.map((level) => level.id)]).not.toContain(id);
    }
  }
});

describe('the Edo lesson', () => {
  test('wins in 36, and ends on 26', async () => {
    const { steps } = (await lessonOf(EDO))();
    expect([...new Set(steps.map((step) => winsIn(EDO, step)))]).toEqual([false, 36, 26]);
    expect(steps.map(wordsOf).join()).not.toMatch(/search/);
  });

  test('goes on with whichever 10 the player takes', async () => {
    const { step, end } = await after(EDO, '1.5-5.4');
    expect(step.note).toBe('That is just as good.');
    expect(step.help).toContain('Fill the 7');
    expect(winsIn(EDO, end)).toBe(26);
    expect(formatMove((await after(EDO, '1.5-5.4-1.5')).step.move)).toBe('5.4');
    expect((await after(EDO, '1.5-5.2-1.5-5.2-5.4')).step.help).toMatch(/first 10 into the 32/);
  });

  test('lets a player who knows the 26 play it at once', async () => {
    const route = formatMoves(movesOf((await lessonOf(EDO)).ways[1].turns));
    const { fault, step } = await after(EDO, route, true);
    expect(fault ?? step.note).toBe('Won in 26 moves!');
  });

  test.each(['1.2', '1.3', '1.4'])('may open with %s, and then goes round the other way', async (move) => {
    const { step, steps } = await after(EDO, move);
    expect(wordsOf(step)).toMatch(/wins too, in 45.*multiple of 10 is just 8 more than a multiple of 7/);
    expect([...new Set(steps.map((one) => winsIn(EDO, one)))]).toEqual([false, 45, 26]);
    expect(steps.at(-1).title).toBe('Now save 19');
  });
});

test('either colour may open, and a move that jams is explained at once', async () => {
  expect(winsIn(FROGS, (await after(FROGS, '5.4')).end)).toBe(15);
  expect((await after(FROGS, '3.4-2.3')).fault).toMatch(/jam.*Always take a jump/);
});

test('a best move is followed wherever the method wins from there, even by a longer way', async () => {
  const [id, route] = ['leap_o1234_o4321_ring', '3.1-5.3-1.5'];
  expect((await after(id, route)).fault).toBeDefined();
  expect(winsIn(id, (await after(id, route, true)).end)).toBeTruthy();
});

test('the cycle may go round either way, but not back', async () => {
  expect(winsIn(TEN, (await after(TEN, '1.3')).end)).toBe(10);
  expect((await after(TEN, '1.2-2.1')).fault).toBe('That sends it round the wrong way. Pour the 7 into the 3.');
});

test.each([
  ['pour_10-7-3_10-0-0_4-4-2', /empty or full, and the goal has none/],
  ['pour_10-7-3_10-0-0_x-4-2', /empty or full, and the goal has none/],
  ['pour_10-6-4_10-0-0_any-5', /multiple of 2.*needs 5/],
  ['pour_9-4-2_6-0-0_any-3', /never gets full/],
  ['pour_8-5-3_8-0-0_any-9', /holds only 8/],
  ['pour_5-3_0-0_1-x_tap', /The 5 can never hold 1. Pouring only ever gives 0, 2, 3 and 5/],
  ['pour_2-d2-3_0-2-1_1-2-1_tap', /While the 2 holds 1 and the drinker holds 2, the 3 can never hold 1/],
  ['leap_oAB_AoB', /would have to go back/],
  ['leap_oo-AB_Ao-oB', /would have to go back/],
  ['leap_AABBo_oBBAA', /pad 1 can never move/],
  ['leap_Aoxo_ooxA', /cross open water/],
  ['leap_12-3o_21-3o', /never change the frogs’ order/],
])('%s is impossible for a reason', async (id, reason) => {
  expect((await lessonOf(id))().steps.at(-1).text).toMatch(reason);
});

test('a small puzzle has a reason against it exactly when the solver finds it impossible', async () => {
  let impossible = 0;
  const property = fc.asyncProperty(fc.oneof(pourIds, leapIds), async (id) => {
    const puzzle = puzzleOf(id);
    const lessons = await FAMILY_UI[puzzle.family].lessons();
    const hasReason = Boolean(
      puzzle.obstacle ?? lessons.explain(new Tutor(puzzle, narratorFor(puzzle, 'en'), 'en', lessons)),
    );
    expect(hasReason, id).toBe(solved(puzzle).answer.kind === 'impossible');
    if (hasReason) impossible++;
  });
  await fc.assert(property, seeded(1500));
  expect(impossible).toBeGreaterThan(500);
});

test('the middle of a very long game is skipped', async () => {
  const id = 'pour_1234-4321_0-0_0-617_tap_drain';
  const { steps } = (await lessonOf(id))();
  expect(steps.filter(({ kind }) => kind === 'move')).toHaveLength(30);
  expect(winsIn(id, steps.at(-1))).toBeGreaterThan(5000);
});

test('a stored reply that no longer fits is dropped', async () => {
  const run = await lessonOf(TEN);
  expect(run([{ from: 0, to: 1 }, 7, { from: 1, to: 2 }]).at).toBe(1);
});
