// Lessons are taken by a player who keeps trying other moves, and every sentence is held to the board under it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoves, positionAfter, positionsAlong } from '../../core/moves';
import { range } from '../../core/numbers';
import { positionKey } from '../../core/puzzle';
import { Random } from '../../core/random';
import { LEVELS } from '../../levels';
import DAILIES from '../../levels/dailies.json';
import { CLAIMS } from '../../testing/lessonClaims';
import { isTallyTrue } from '../../testing/lessonClaims/sums';
import { lessonOf } from '../../testing/lessons';
import { EDO, leapIds, pourIds, seeded } from '../../testing/puzzles';
import { runLesson } from './runLesson';

const readings = new Map();

/** The claims that a text makes. A number that none of them covers is `unchecked`, so that no sentence slips through. */
function read(text, family) {
  if (!readings.has(family + text)) {
    const claims = CLAIMS[family].flatMap((claim) =>
      [...text.matchAll(claim.pattern)].map(([said, ...parts]) => ({ claim, said, parts })),
    );
    const rest = claims.reduce((left, { said }) => left.replace(said, ''), text);
    readings.set(family + text, { claims, unchecked: /\d|undefined|NaN/.test(rest) });
  }
  return readings.get(family + text);
}

/** What the board disproves in a text. */
function untruths(text, scene) {
  const { story, moves } = scene.step;
  // The reasons in a story have a test of their own.
  const told = story ? [Math.max(0, moves.length - 1), moves.length] : [];
  const own = told.reduce((rest, step) => rest.replace(story.beat(step).reason?.('en'), ''), text);
  const { claims, unchecked } = read(own, scene.puzzle.family);
  const wrong = claims.filter(({ claim, parts }) => !claim.check(scene, ...parts)).map(({ said }) => `false: ${said}`);
  if (unchecked) wrong.push(`unchecked: ${text}`);
  return wrong.map((untruth) => `${untruth} (${scene.puzzle.id}/${formatMoves(moves)})`);
}

/** Takes a whole lesson. At each move the player may first try others, and goes on from any that is accepted. */
function takeLesson(lesson, random, strayChance) {
  const { puzzle } = lesson;
  const [before, replies, found] = [[], [], []];
  // The lesson takes the solver's word for which moves are best, so any move may come with it.
  let bestMovesLeft = 3;

  function moveAt(scene) {
    const { step, position } = scene;
    const tries = random.between(1, 100) <= strayChance ? random.shuffled(puzzle.moves(position)).slice(0, 3) : [];
    for (const { from, to } of tries) {
      const tried = { from, to, isBest: bestMovesLeft > 0 && random.between(1, 4) === 1 };
      const fault = step.faultOf(tried);
      if (!fault) {
        bestMovesLeft -= tried.isBest;
        return tried;
      }
      // A fault is on show both while the wrong move stands and once it has been taken back.
      const result = puzzle.apply(position, tried);
      for (const shown of [result, position])
        found.push(...untruths(fault, { ...scene, tried, origin: position, result, position: shown }));
    }
    return step.move;
  }

  const steps = lesson.start();
  for (let next = steps.next(); !next.done; next = steps.next(replies.at(-1))) {
    const step = next.value;
    const scene = {
      ...lesson,
      step,
      before,
      position: positionAfter(puzzle, step.moves, step.moves.length),
      history: () => positionsAlong(puzzle, step.moves).map(positionKey),
      plannedLength: () => runLesson(lesson.start(), replies).steps.at(-1).moves.length,
    };
    for (const text of new Set([step.note, step.text, step.help ?? ''])) found.push(...untruths(text, scene));
    if (!isTallyTrue(scene)) found.push(`false tally (${puzzle.id}/${formatMoves(step.moves)})`);
    for (const option of step.options ?? []) found.push(...untruths(option.fault ?? '', { ...scene, option }));
    if (step.kind === 'closing' && step.moves.length > 0 && !puzzle.isGoal(scene.position))
      found.push(`not won: ${puzzle.id}`);

    const right = step.options && [...step.options.keys()].filter((index) => !step.options[index].fault);
    replies.push(step.kind === 'move' ? moveAt(scene) : right ? random.pick(right) : 0);
    before.push(step);
  }
  return found;
}

async function expectTrue(ids, games) {
  const found = [];
  for (const id of ids) {
    const [lesson, random] = [await lessonOf(id), new Random(id)];
    for (const game of range((lesson.best ?? lesson.ways.length) ? games : 1))
      found.push(...takeLesson(lesson, random, game % 2 ? 15 : 50));
  }
  expect(found.slice(0, 10)).toEqual([]);
}

test('every level’s lesson is true, whatever moves it accepts', () =>
  expectTrue(
    LEVELS.map(({ id }) => id),
    2,
  ));

test('the Edo lesson, and the others that repeat a sum, are true over many games', async () => {
  await expectTrue([EDO], 12);
  await expectTrue(['pour_12-7-7-3_12-0-0-0_4-4-4-0', 'pour_18-8-8-5_18-0-0-0_6-6-6-0'], 6);
});

test('the lessons of dailies and of any small puzzle are true', async () => {
  await expectTrue(fc.sample(fc.constantFrom(...DAILIES), seeded(24)), 1);
  await expectTrue(fc.sample(fc.oneof(pourIds, leapIds), seeded(1000)), 1);
});

test('reasons that were once false are true', () =>
  expectTrue(['leap_AAoBB_BBAAo', 'leap_AoB-BBB-BxB_BBB-BBB-oxA', 'pour_14-d1_0-0_5-0_tap', 'leap_12-3o_21-3o'], 1));

test('lessons are true where a vessel cannot be cleared, and where a frog can go too far', () =>
  expectTrue(
    [
      'pour_d1-d1.75-0.25_0.5-0.5-0_any-1.5_tap_drain',
      'pour_3-7-7-5_1-4-0-5_any-0-1-2_tap',
      'pour_6-2-4-6_0-2-1-6_0-x-2-x',
      'leap_AoBoo_BAooo',
    ],
    8,
  ));

test('a method that only goes forward says so where frogs may go back', () =>
  expectTrue(['leap_AAooBB_BBooAA_back', 'leap_oBoAo_oAoBo_back_ring'], 2));

test('a lesson that skips the middle of a long game is true', () => expectTrue(['pour_101-99_0-0_any-1_tap_drain'], 2));

test('every claim has been put to the test', () => {
  const used = new Set([...readings.values()].flatMap(({ claims }) => claims.map(({ claim }) => claim)));
  expect(
    Object.values(CLAIMS)
      .flat()
      .filter((claim) => !used.has(claim))
      .map(({ pattern }) => pattern),
  ).toEqual([]);
});
