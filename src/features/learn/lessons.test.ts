import fc from 'fast-check';
import { isValidElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../core/language';
import { movesOf } from '../../core/method';
import { formatMove, formatMoves, parseMoves, positionAfter } from '../../core/moves';
import { writtenSum } from '../../core/story';
import { narratorFor, puzzleOf } from '../../families';
import { MOVES_OF_2010, STAGES_OF_2010 } from '../../families/pour/story/edo';
import { FAMILY_UI } from '../../families/ui';
import { LEVELS } from '../../levels';
import DAILIES from '../../levels/dailies.json';
import { lessonOf } from '../../testing/lessons';
import { EDO, FROGS, leapIds, plainSearch, pourIds, seeded, TEN } from '../../testing/puzzles';
import { Tutor } from '../../ui/lesson/tutor';
import { afterMove, afterUndo, intoSecondPart, repliesUpTo, runLesson } from './runLesson';

const run = async (id, replies = [], language = 'en') => runLesson((await lessonOf(id)).start(language), replies);

/** Goes on with a lesson by these moves, skipping its questions. Gives the step reached, or the first fault. */
async function after(id, route, { isBest = false, given = [] } = {}) {
  let replies = given;
  for (const move of parseMoves(puzzleOf(id), route).moves) {
    const judged = afterMove(await run(id, replies), { from: move.from, to: move.to, isBest });
    if (judged.fault) return judged;
    replies = judged.replies;
  }
  const { steps, at } = await run(id, replies);
  return { step: steps[at], end: steps.at(-1), steps, replies };
}

const wordsOf = ({ note, text }) => `${note} ${text}`.trim();
const winsIn = (id, { moves }) => puzzleOf(id).isGoal(positionAfter(puzzleOf(id), moves, moves.length)) && moves.length;

/** Every step of a lesson, its second part included. */
async function wholeLesson(id, language) {
  const { steps, replies } = await run(id, [], language);
  return steps.at(-1).more ? (await run(id, [...replies, 0], language)).steps : steps;
}

test.each([...LEVELS.map(({ id }) => id), ...DAILIES.slice(0, 14)])(
  'the lesson of %s wins, in short steps',
  async (id) => {
    for (const language of LANGUAGES) {
      const steps = await wholeLesson(id, language);
      // A move's picture is much the same from step to step, so only the first is drawn.
      const drawn = steps.filter(({ kind }, index) => kind !== 'move' || steps[index - 1]?.kind !== 'move');
      const said = steps.flatMap((step) => [step.title, step.help ?? '-', wordsOf(step) || step.kind === 'closing']);
      const markup = drawn.map(({ figure }) => renderToStaticMarkup(figure));
      expect(said.filter((text) => !text)).toEqual([]);
      expect([...said, ...markup].join()).not.toMatch(/undefined|NaN/);
    }
    const steps = await wholeLesson(id);
    const tasks = steps.filter(({ kind }) => kind === 'move');
    expect(steps.map(wordsOf).filter((words) => words.split(' ').length > 40)).toEqual([]);
    expect(tasks.every(({ figure }) => isValidElement(figure))).toBe(true);
    expect([tasks.at(-1).showsArrow, tasks.at(-1).isRoutine]).toEqual([false, false]);
    const { best, ways } = await lessonOf(id);
    expect(winsIn(id, steps.at(-1))).toBe((best ?? ways[0].turns).length);
    expect(steps.at(-1).onward.ids).not.toContain(id);
  },
);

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

test.each(['pour_10-6-4_10-0-0_any-5', 'leap_oAB_AoB'])(
  '%s, which teaches no method, leads on to a lesson',
  async (id) => {
    const { onward } = (await run(id)).steps.at(-1);
    expect(onward.to).toBe('learn');
    expect((await lessonOf(onward.ids[0])).ways).not.toEqual([]);
  },
);

describe('the Edo lesson', () => {
  const inPartTwo = async (route) => after(EDO, route, { given: [...(await run(EDO)).replies, 0, 1] });

  test('wins in 36, gives its sum, and sends the player to win it', async () => {
    const end = (await run(EDO)).steps.at(-1);
    expect(winsIn(EDO, end)).toBe(36);
    expect(renderToStaticMarkup(end.figure)).toMatch(/8 = 4×7 −\s2×10/);
    expect(end).toMatchObject({ onward: { to: 'play', ids: [EDO] }, more: { label: 'Save ten', standsAlone: true } });
  });

  test('ends on the 26 of 2010, in the stages of its story, with a riddle for each of the first 14', async () => {
    const steps = await wholeLesson(EDO);
    const tasks = steps.filter(({ kind, story }) => kind === 'move' && story);
    expect(formatMoves(steps.at(-1).moves)).toBe(MOVES_OF_2010);
    expect([...new Set(tasks.slice(1).map(({ title }) => title.slice(4)))]).toEqual(STAGES_OF_2010.en);
    expect(tasks.slice(0, 14).filter(({ text, help }) => text === help)).toEqual([]);
    for (const stage of tasks[0].story.stages)
      expect(renderToStaticMarkup(steps.at(-1).figure).replace(/\s/g, ' ')).toContain(writtenSum(stage));
  });

  // The method counts as learnt at the first part's closing step, so only playing may lead there.
  test.each([0, 5, 'the end'])('goes back from its second part to where the first was left: %s', async (left) => {
    const { replies } = await run(EDO);
    const given = left === 'the end' ? replies : replies.slice(0, left);
    const second = await run(EDO, intoSecondPart(await run(EDO, given)));
    const { title, moves } = second.steps[second.at];
    expect(title).toBe('Save ten');
    expect(repliesUpTo(second, second.at - 1)).toEqual(given);
    expect(afterUndo(second, moves.slice(0, -1))).toEqual(given.slice(0, replies.length - 1));
    expect(repliesUpTo(second, second.at + 2)).toHaveLength(second.at + 2);
  });

  test('names the cycle only as it explains it', async () => {
    const said = (await wholeLesson(EDO)).map(wordsOf);
    expect(said.find((words) => /cycle/.test(words))).toMatch(/is called the cycle/);
  });

  test('goes on with whichever 10 the player takes', async () => {
    const { step, end } = await after(EDO, '1.5-5.4');
    expect(step.note).toBe('That is just as good.');
    expect(step.help).toContain('Fill the 7');
    expect(winsIn(EDO, end)).toBe(36);
    expect(formatMove((await after(EDO, '1.5-5.4-1.5')).step.move)).toBe('5.4');
    expect((await after(EDO, '1.5-5.2-1.5-5.2-5.4')).step.help).toMatch(/first 10 into the 32/);
    expect((await inPartTwo('1.4-1.5-5.2')).step.text).toMatch(/^The full 10 need not go back/);
  });

  test('lets a player who knows the 26 play it at once', async () => {
    const route = formatMoves(movesOf((await lessonOf(EDO)).ways[1].turns));
    const { fault, step } = await after(EDO, route, { isBest: true });
    expect(fault ?? step.note).toBe('Won in 26 moves!');
  });

  test('may open with a 10, and then offers the shorter sum for the next share', async () => {
    const { step, end, steps } = await after(EDO, '1.3');
    expect(wordsOf(step)).toMatch(/wins too, in 45.*multiple of 10 is just 8 more than a multiple of 7/);
    expect([winsIn(EDO, end), end.more.label]).toEqual([45, 'Save 19']);
    const next = steps.findLast(({ text }) => /Which multiple/.test(text));
    expect(wordsOf(next)).toMatch(/One 8 is in its place.*shorter sum.*multiple of 7/);
  });

  test('says nothing of a full 10 once the player has poured it out of turn', async () => {
    const first13 = MOVES_OF_2010.split('-').slice(0, 13).join('-');
    const { fault, steps, replies } = await inPartTwo(`${first13}-4.5`);
    expect(fault).toBeUndefined();
    expect(steps.slice(replies.length).map(wordsOf).join()).not.toMatch(/full 10|parked 6/);
  });
});

describe('one share at a time', () => {
  test('has the player choose the vessel that can be spared', async () => {
    const [{ text, options }] = (await run('pour_9-5-4-2_9-0-0-0_3-3-3-0')).steps;
    expect(text).toMatch(/Where will you keep this 3/);
    expect(options).toEqual([
      { label: '3 in the 5', fault: expect.stringMatching(/only 4 and 2/) },
      { label: '3 in the 4' },
    ]);
  });

  test('goes on from any choice that passes the check, and by itself takes the method’s', async () => {
    let choices = 0;
    for (const id of DAILIES.filter((daily) => /^pour_(\d+-){4}/.test(daily)).slice(0, 30)) {
      const { steps } = await run(id);
      const { options = [], text } = steps[0];
      if (!/keeps a share/.test(text) || options.length < 3) continue;
      expect(steps.at(-1).moves).toEqual(movesOf((await lessonOf(id)).ways[0].turns));
      const games = await Promise.all([0, 1, 2].filter((nth) => !options[nth].fault).map((nth) => run(id, [nth])));
      const ends = games.map((game) => game.steps.at(-1));
      expect(ends.every((end) => winsIn(id, end))).toBe(true);
      expect(new Set(ends.map(({ moves }) => formatMoves(moves))).size).toBe(2);
      choices++;
    }
    expect(choices).toBeGreaterThan(0);
  });
});

test('a prompt whose facts are not on the board is not said', async () => {
  const { puzzle, lessons, ways } = await lessonOf(TEN);
  const textWith = (value) => {
    const tutor = new Tutor(puzzle, narratorFor(puzzle, 'en'), 'en', lessons);
    tutor.begin(ways[0]);
    return tutor.move({ cue: 'Look.', facts: [{ spot: 1, value }] }).next().value.text;
  };
  expect([0, 7000].map(textWith)).toEqual(['Look. Pour the 10 into the 7.', 'Pour the 10 into the 7.']);
});

test('either colour may open, and a move that jams is explained at once', async () => {
  expect(winsIn(FROGS, (await after(FROGS, '5.4')).end)).toBe(15);
  expect((await after(FROGS, '3.4-2.3')).fault).toMatch(/makes a jam/);
});

test('a best move is followed wherever the method wins from there, even by a longer way', async () => {
  const [id, route] = ['leap_o1234_o4321_ring', '3.1-5.3-1.5'];
  expect((await after(id, route)).fault).toBeDefined();
  expect(winsIn(id, (await after(id, route, { isBest: true })).end)).toBeTruthy();
});

test('the cycle may go round either way, but not back', async () => {
  expect(winsIn(TEN, (await after(TEN, '1.3')).end)).toBe(10);
  expect((await after(TEN, '1.2-2.1')).fault).toBe('That sends it round the wrong way.');
});

test.each([
  ['pour_10-7-3_10-0-0_4-4-2', /empty or full, and the goal has none/],
  ['pour_10-7-3_10-0-0_x-4-2', /empty or full, and the goal has none/],
  ['pour_10-6-4_10-0-0_any-5', /multiple of 2.*needs 5/],
  ['pour_9-4-2_6-0-0_any-3', /never gets full/],
  ['pour_8-5-3_8-0-0_any-9', /holds only 8/],
  ['pour_5-3_0-0_1-x_tap', /The 5 can never hold 1. The only amounts possible there: 0, 2, 3 and 5/],
  ['pour_2-d2-3_0-2-1_1-2-1_tap', /While the 2 holds 1 and the drinker holds 2, the 3 can never hold 1/],
  ['leap_oAB_AoB', /would have to go back/],
  ['leap_oo-AB_Ao-oB', /would have to go back/],
  ['leap_AABBo_oBBAA', /pad 1 can never move/],
  ['leap_AAoBB_BBAAo', /undo hops.*pad 1 never gets to move/],
  ['pour_14-d1_0-0_5-0_tap', /drinkers aside, is a multiple of 14/],
  ['leap_Aoxo_ooxA', /cross open water/],
  ['leap_12-3o_21-3o', /never change the frogs’ order/],
])('%s is impossible for a reason', async (id, reason) => {
  expect((await run(id)).steps.at(-1).text).toMatch(reason);
});

test('a small puzzle has a reason against it exactly when a plain search finds it impossible', async () => {
  let impossible = 0;
  const property = fc.asyncProperty(fc.oneof(pourIds, leapIds), async (id) => {
    const puzzle = puzzleOf(id);
    const lessons = await FAMILY_UI[puzzle.family].lessons();
    const hasReason = Boolean(
      puzzle.obstacle ?? lessons.explain(new Tutor(puzzle, narratorFor(puzzle, 'en'), 'en', lessons)),
    );
    expect(hasReason, id).toBe(plainSearch(puzzle, puzzle.start).distance === null);
    if (hasReason) impossible++;
  });
  await fc.assert(property, seeded(1500));
  expect(impossible).toBeGreaterThan(500);
});

test('the middle of a very long game is skipped', async () => {
  const id = 'pour_1234-4321_0-0_0-617_tap_drain';
  const { steps } = await run(id);
  expect(steps.filter(({ kind }) => kind === 'move')).toHaveLength(30);
  expect(winsIn(id, steps.at(-1))).toBeGreaterThan(5000);
});

test('a stored reply that no longer fits is dropped', async () => {
  expect((await run(TEN, [{ from: 0, to: 1 }, 7, { from: 1, to: 2 }])).at).toBe(1);
});

test('Undo goes back to the step before, and Restart to the first', async () => {
  const { replies, step } = await after(TEN, '1.2-2.3-3.1');
  const played = await run(TEN, replies);
  expect([step.moves.slice(0, 2), []].map((moves) => afterUndo(played, moves).length)).toEqual([2, 0]);
});
