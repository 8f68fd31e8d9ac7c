import { expect, test } from 'vitest';
import { costOf } from '../core/answer';
import { parseMoves, positionAfter } from '../core/moves';
import { sum } from '../core/numbers';
import { FAMILIES, familyOf, puzzleOf } from '../families';
import { FAMILY_UI } from '../families/ui';
import { isWonByHabit } from '../generator/habit';
import { rate } from '../generator/rating';
import { finish } from '../solver/search';
import known from '../testing/knownPuzzles.json';
import { EDO, solved } from '../testing/puzzles';
import { CHAPTERS, LEVELS, levelOf, settingOf } from '.';

test.each(LEVELS)('$id is canonical and takes $best moves', ({ id, best, lesson }) => {
  const puzzle = puzzleOf(id);
  expect(puzzle.id).toBe(id);
  const { answer, guide } = solved(puzzle);
  expect(answer.optimal).toBe(best);
  const taught = parseMoves(puzzle, lesson ?? '').moves;
  expect(taught.length + guide.distance(positionAfter(puzzle, taught, taught.length))).toBe(best);
});

test('the journey has about 60 different levels, with every classic among them', () => {
  const ids = LEVELS.map((level) => level.id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.length).toBe(63);
  expect(ids).toEqual(expect.arrayContaining(known.filter((row) => row.use === 'classic').map((row) => row.id)));
});

test('the families take turns', () => {
  const families = CHAPTERS.map(({ levels }) => [...new Set(levels.map(({ id }) => puzzleOf(id).family))].join());
  expect(families).toEqual(CHAPTERS.map((_, index) => FAMILIES[index % 2].name));
});

test('each chapter ends harder than it begins, and each family’s hardest level is in its last', () => {
  // Lucas's square, the last level of all, takes too long to rate here.
  const efforts = CHAPTERS.map(({ levels }) =>
    levels.filter((level) => level !== LEVELS.at(-1)).map(({ id }) => finish(rate(puzzleOf(id))).effort),
  );
  for (const chapter of efforts) expect(chapter.at(-1)).toBeGreaterThan(chapter[0]);
  for (const turn of [0, 1]) {
    const hardest = efforts.filter((_, index) => index % 2 === turn).map((all) => Math.max(...all));
    expect(hardest.at(-1)).toBe(Math.max(...hardest));
  }
});

test('the habit earns three stars on at most 10 of the first 17 levels, and never on 5 in a row', () => {
  const wins = LEVELS.slice(0, -1).map(({ id, best }) => Number(isWonByHabit(puzzleOf(id), best)));
  expect(sum(wins.slice(0, 17))).toBeLessThanOrEqual(10);
  expect(wins.join('')).not.toContain('11111');
});

test.each(CHAPTERS)('$name has a level that routine wins, and later two that defeat the habit', async ({ levels }) => {
  const routine = [];
  const turns = [];
  for (const { id, best } of levels) {
    const puzzle = puzzleOf(id);
    const [way] = (await familyOf(puzzle).methods()).default.waysOf(puzzle);
    routine.push(way?.turns.length === best);
    turns.push(!isWonByHabit(puzzle, best));
  }
  expect(routine).toContain(true);
  expect(sum(turns.slice(routine.indexOf(true) + 1).map(Number))).toBeGreaterThanOrEqual(2);
  expect(turns.at(-1)).toBe(true);
});

test.each(CHAPTERS)('no level of $name is much over twice as long as the longest before it', ({ levels }) => {
  const lengths = levels.map(({ best }) => best);
  const leaps = lengths.filter((best, index) => index > 0 && best > 2 * Math.max(...lengths.slice(0, index)) + 2);
  expect(leaps).toEqual([]);
});

test('every setting that a level names exists, each place has its own, and the Edo problem keeps its shop', async () => {
  for (const family of FAMILIES.filter(({ name }) => CHAPTERS.some(({ levels }) => levels[0].id.startsWith(name)))) {
    const named = LEVELS.flatMap(({ id }) => (puzzleOf(id).family === family.name && settingOf(id)) || []);
    expect(new Set(named)).toEqual(new Set(Object.keys(await FAMILY_UI[family.name].settings())));
  }
  expect(new Set(CHAPTERS.map(({ setting }) => setting)).size).toBe(CHAPTERS.length);
  expect(settingOf(EDO)).toBeUndefined();
});

test('the drinkers come in the first chapter', () => {
  expect(CHAPTERS[0].levels.some(({ id }) => /-d\d/.test(id))).toBe(true);
});

test('a task is one short line, and names no number that the puzzle lacks', () => {
  for (const { id, task } of LEVELS) {
    expect([task.en.length <= 52, task.ja.length <= 26, task.zh.length <= 22], id).toEqual([true, true, true]);
    if (puzzleOf(id).family !== 'pour') continue;
    const numbers = (text) => text.match(/\d+(\.\d+)?/g);
    for (const line of Object.values(task)) expect(numbers(id), line).toEqual(expect.arrayContaining(numbers(line)));
  }
});

test.each([/_tap/, /_drain/, /-d\d/, /^leap/, /_back/, /_own/, /_far/, /_ring/, /^leap_\w*\d/, /^leap_\w+-/])(
  'the first level that matches %s has a lesson',
  (rule) => expect(LEVELS.find(({ id }) => rule.test(id)).lesson).toBeTruthy(),
);

test('the historic Edo routes finish in 26 and in 28', () => {
  const puzzle = puzzleOf(EDO);
  const { guide } = solved(puzzle);
  const routes = levelOf(EDO).routes.map((route) => parseMoves(puzzle, route.moves).moves);
  const ends = routes.map((moves) => positionAfter(puzzle, moves, moves.length));
  expect(ends.map((end) => puzzle.format(end))).toEqual(['8-8-8-8-0', '0-8-10-7-7']);
  expect(ends.map((end, route) => routes[route].length + guide.distance(end))).toEqual([26, 28]);
});

/** Each move that is not a best one, from the positions of a shortest solution, with the moves that it adds. */
function slipsIn(id) {
  const puzzle = puzzleOf(id);
  const { guide } = solved(puzzle);
  const slips = [];
  for (let position = puzzle.start; !puzzle.isGoal(position); ) {
    const priced = puzzle.moves(position).map((move) => {
      const after = puzzle.apply(position, move);
      const cost = costOf(guide.distance(position), guide.distance(after));
      return { after, cost, isJump: move.over.length > 0 };
    });
    slips.push(...priced.filter(({ cost }) => cost !== 0));
    position = priced.find(({ cost }) => cost === 0).after;
  }
  return slips;
}

test('the traps that a level’s note warns of are there', () => {
  const noted = (words) => slipsIn(LEVELS.find(({ caption }) => caption.en[1].includes(words)).id);
  expect(noted('Three of the slides')).toMatchObject(Array(3).fill({ isJump: false, cost: 'dead' }));
  expect(noted('A ring offers extra jumps').some(({ isJump }) => isJump)).toBe(true);
});
