import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestMoves } from '../core/answer';
import { LANGUAGES } from '../core/language';
import { formatMoves, parseMoves, positionsFrom } from '../core/moves';
import { legalMoves } from '../core/puzzle';
import { FARTHEST_AIM, stageAt, startOfStage } from '../core/story';
import { LEVELS } from '../levels';
import DAILIES from '../levels/dailies.json';
import { finish } from '../solver/search';
import { EDO, FROGS, leapIds, pourIds, seeded, solved, TEN } from '../testing/puzzles';
import { Questions } from '../worker/questions';
import { puzzleOf, storyOf } from '.';
import { BLACK, EMPTY, isFrog, WHITE } from './leap/rules/setup';
import { alternationOf } from './leap/story/trail';
import { parseAmount } from './pour/rules/amount';

async function solutionOf(id) {
  const puzzle = puzzleOf(id);
  const { moves } = await new Questions().solution(id, []);
  return { puzzle, story: storyOf(puzzle, moves), positions: positionsFrom(puzzle, puzzle.start, moves) };
}

/** A win as a player might make it: some random moves and then a best way, told from a random position along it. */
function playedWin(id, choices, skipped) {
  const puzzle = puzzleOf(id);
  const { guide, answer } = solved(puzzle);
  if (answer.kind !== 'solvable' || answer.optimal === 0) return null;
  const moves = [];
  for (let position = puzzle.start; !puzzle.isGoal(position); ) {
    finish(guide.find(position));
    const choice = choices[moves.length];
    const winnable = legalMoves(puzzle, position).filter(
      (move) => finish(guide.find(puzzle.apply(position, move))) !== null,
    );
    moves.push(choice === undefined ? bestMoves(guide.advice(position))[0] : winnable[choice % winnable.length]);
    position = puzzle.apply(position, moves.at(-1));
  }
  const first = skipped % moves.length;
  const positions = positionsFrom(puzzle, puzzle.start, moves).slice(first);
  return { puzzle, story: storyOf(puzzle, moves.slice(first), positions[0]), positions };
}

const worthOf = (terms) =>
  [
    ...terms
      .replace(/−/g, '-')
      .replace(/\s/g, '')
      .matchAll(/([+-]?)(?:(\d+)\*)?([\d.]+)/g),
  ].reduce((total, [, sign, times = 1, size]) => total + (sign === '-' ? -1 : 1) * times * parseAmount(size), 0);

function checkShape({ puzzle, story, positions }) {
  const { stages, moves } = story;
  expect(stages.at(-1).end).toBe(moves.length);
  for (const [index, { end }] of stages.entries()) expect(end).toBeGreaterThan(startOfStage(story, index));
  for (const step of moves.keys()) {
    const { aim, reason, aside } = story.beat(step);
    expect(aim.step - step).toBeGreaterThan(0);
    expect(aim.step - step).toBeLessThanOrEqual(FARTHEST_AIM);
    if (aim.step > step + 1) expect(story.beat(step + 1).aim).toMatchObject({ step: aim.step, holdings: aim.holdings });
    for (const phrase of [aim.text, reason, aside, stages[stageAt(story, step)].title].filter(Boolean))
      for (const language of LANGUAGES) expect(phrase(language)).toMatch(/^(?!.*(undefined|NaN|null)).{3,}$/);
    const finished = story.stamped(step).map((spot) => positions[step][spot]);
    const wanted = positions.at(-1).filter((_, spot) => puzzle.goalsMet(positions.at(-1))[spot]);
    for (const value of finished) expect(wanted.splice(wanted.indexOf(value) >>> 0, 1)).toEqual([value]);
  }
}

/** Each sentence that a pour's story can say, with what must then be so. `n` holds the amounts in it, in order. */
const POUR_CLAIMS = [
  [/Taking (\S+) from (\S+) leaves\s(\S+)\./, (n, at) => n[0] === at.moved && n[1] === at.had && n[2] === at.left],
  [
    /With (\S+) there, only (\S+) fits: (\S+)\s−\s(\S+) leaves\s(\S+)\./,
    (n, at) =>
      n[0] === at.held - at.moved && n[1] === at.moved && n[2] === at.had && n[3] === at.moved && n[4] === at.left,
  ],
  [/^(\S+) and (\S+) make (\S+)\./, (n, at) => n[1] === at.moved && n[0] + n[1] === n[2] && n[2] === at.held],
  [/That is a full (\S+), just/, (n, at) => n[0] === at.held && at.room === 0 && at.last.includes(n[0])],
  [/That is the last share\./, (_, at) => at.last.includes(at.held) || at.last.includes(at.left)],
  [
    /room for only\s(\S+)\. Later, (\S+)\s−\s\S+ will leave (\S+)\./,
    (n, at) => n[0] === at.room && at.atTarget.had === n[1] && at.atTarget.left === n[2],
  ],
  [
    /There the (\S+) waits for (\S+) more, to make (\S+)\./,
    (n, at) => n[0] === at.held && at.atTarget.moved === n[1] && at.atTarget.held === n[2],
  ],
  [
    /This (\S+) is for later, when (.+) will make (\S+?)\.(?: |$)/,
    (n, at) => n[0] === at.held && n[1] === n[2] && at.comesLater(n[2]),
  ],
  [
    /(?:frees|is free) .*?to cut (\S+) down to\s(\S+?)\.(?: |$)/,
    (n, at) => at.left === 0 && at.atSource.had === n[0] && at.atSource.left === n[1],
  ],
  [/to hold ([\d.]+)\./, (n, at) => at.left === 0 && at.atSource.held === n[0]],
  [/to be filled again/, (_, at) => at.left === 0 && at.atSource.room === 0],
  [/for the surplus/, (_, at) => at.left === 0 && at.atSource.moved > 0],
  [/That parks (\S+) for later/, (n, at) => n[0] === at.held && n[0] === at.had],
  [/The finished (\S+) is safe/, (n, at) => n[0] === at.held && at.last.includes(n[0])],
  [/That puts the (\S+) where/, (n, at) => n[0] === at.held && !at.atTarget],
  [/Then .+ can fill/, (_, at) => at.atTarget.from === at.to && at.atTarget.room === 0],
  [/can be emptied into/, (_, at) => at.atSource.to === at.from && at.atSource.left === 0],
  [/is to end empty/, (_, at) => at.last[at.from] === 0],
  [/what is left towards its place/, (_, at) => at.moved > 0],
];

function checkPours({ puzzle, story, positions }, said) {
  const { vessels, goal } = puzzle.setup;
  const { moves } = story;
  const total = (position) => position.reduce((all, amount) => all + amount);
  const isAt = (amount, step) =>
    positions[step].includes(amount) || (goal.kind === 'sum' && total(positions[step]) === amount);
  const factsAt = (step) => {
    const { from, to } = moves[step];
    const [had, left, held] = [positions[step][from], positions[step + 1][from], positions[step + 1][to]];
    return {
      from,
      to,
      had,
      left,
      held,
      moved: puzzle.amountMoved(positions[step], moves[step]),
      room: vessels[to]?.capacity - held,
    };
  };
  const nextAt = (spot, step) => {
    const next = moves.findIndex(({ from, to }, later) => later > step && (from === spot || to === spot));
    return next < 0 ? undefined : factsAt(next);
  };
  const measures = [...vessels.map(({ capacity }) => capacity), ...positions[0]];

  for (const { sum, end } of story.stages.filter((stage) => stage.sum)) {
    const [amount, terms] = sum.split('=');
    expect(worthOf(terms), sum).toBe(parseAmount(amount));
    expect(isAt(parseAmount(amount), end) && isAt(parseAmount(amount), moves.length), sum).toBe(true);
    for (const term of terms.split(/[+-]/)) expect(measures).toContain(parseAmount(term.split('*').at(-1)));
  }
  for (const step of moves.keys()) {
    const { chain, working, reason, aim } = story.beat(step);
    for (const [index, { label, via, step: made }] of chain.entries()) {
      expect(isAt(parseAmount(label), made)).toBe(true);
      if (index > 0) expect(worthOf(chain[index - 1].label + via)).toBe(parseAmount(label));
    }
    // An amount that is far off is approached in legs.
    const legs = positions.filter((_, later) => later >= aim.step && (later - aim.step) % FARTHEST_AIM === 0);
    expect(legs.some((position) => aim.holdings.every(({ spot, value }) => position[spot] === value))).toBe(true);
    if (working) expect(working.text.split('=').map(worthOf)).toEqual(Array(2).fill(positions[step + 1][working.spot]));
    if (!reason) continue;
    const facts = factsAt(step);
    const at = {
      ...facts,
      atSource: nextAt(facts.from, step),
      atTarget: nextAt(facts.to, step),
      last: positions.at(-1),
      comesLater: (amount) => positions.some((_, later) => later > step && isAt(amount, later)),
    };
    const text = reason('en');
    const claims = POUR_CLAIMS.filter(([pattern]) => pattern.test(text));
    expect(claims, text).not.toEqual([]);
    for (const [pattern, holds] of claims) {
      said.add(pattern);
      expect(holds(pattern.exec(text).slice(1).map(worthOf), at), `${puzzle.id} ${formatMoves(moves)}: ${text}`).toBe(
        true,
      );
    }
  }
}

const HOP_CLAIMS = [
  [/and home|home for good/, (_, at) => at.staysFrom(at.step)],
  [/takes it past/, (_, at) => at.hop.over.some((pad) => at.before[pad] !== at.frog)],
  [
    /frog on pad (\d+) instead would end in a jam/,
    ([pad], at) => at.movesFrom(pad - 1).length > 0 && at.movesFrom(pad - 1).every(at.loses),
  ],
  [
    /frog on pad (\d+) would put two (\w+)s together, and jam/,
    ([pad, colour], at) =>
      at.movesFrom(pad - 1).every(at.loses) &&
      [pad - 1, 2 * at.hop.to - (pad - 1)].every((one) => at.before[one] === { white: WHITE, black: BLACK }[colour]),
  ],
  [/makes room for .* to jump/, (_, at) => at.later.find(({ to }) => to === at.hop.from).over.length > 0],
  [
    /makes room for .* come home/,
    (_, at) => at.staysFrom(at.step + 1 + at.later.findIndex(({ to }) => to === at.hop.from)),
  ],
  [/Pad (\d+) must be free/, ([pad], at) => at.later.some(({ to }) => to === pad - 1)],
  [/step back/, (_, at) => at.frog === (at.hop.onward ? BLACK : WHITE)],
  [/gives up its place/, (_, at) => at.goal[at.hop.from] === at.frog],
];

function checkHops({ puzzle, story, positions }, said) {
  const { goal, width } = puzzle.setup;
  const { guide } = solved(puzzle);
  const hops = story.moves.map((move) => puzzle.hopBetween(move));
  const staysFrom = (step) => hops.slice(step + 1).every(({ from }) => from !== hops[step].to);
  const homesIn = (first, last) => hops.filter((_, step) => step >= first && step < last && staysFrom(step)).length;

  for (const [index, { title, end }] of story.stages.entries()) {
    const start = startOfStage(story, index);
    const text = title('en');
    const numbers = (text.match(/\d+/g) ?? []).map(Number);
    const change = alternationOf(positions[end]) - alternationOf(positions[start]);
    if (/interlace/.test(text)) expect(change).toBeGreaterThan(0);
    else if (/pass through/.test(text)) expect(change).toBe(0);
    else if (/part/.test(text)) expect(change).toBeLessThan(0);
    else if (/Sweep/.test(text))
      expect([start, end].map((step) => positions[step].indexOf(EMPTY) + 1)).toEqual(numbers);
    else if (/row/.test(text))
      for (const { from, to } of hops.slice(end))
        for (const pad of [from, to]) expect(numbers).not.toContain(1 + Math.floor(pad / width));
    else expect(homesIn(start, end), text).toBe(/Bring frog/.test(text) ? numbers.length : numbers[0]);
  }
  for (const [step, hop] of hops.entries()) {
    const { aim, reason, chain } = story.beat(step);
    const before = positions[step];
    for (const { spot, value } of aim.holdings) expect(positions[aim.step][spot]).toBe(value);
    const [, homes] = /brings (\d+)/.exec(aim.text('en')) ?? [];
    if (homes) expect(homesIn(step, aim.step)).toBe(Number(homes));
    const { tone, label, inFull } = chain.find((link) => link.step > step);
    if (tone) expect(inFull('en')).toMatch(new RegExp(`^${label.slice(1)} moves?$`));
    expect(before[hop.from]).toBe({ light: WHITE, dark: BLACK }[tone] ?? Number(label));
    for (const pad of story.stamped(step))
      expect(isFrog(before[pad]) && hops.slice(step).every(({ from }) => from !== pad)).toBe(true);
    if (!reason) continue;
    const at = {
      ...{ step, hop, before, goal, staysFrom, frog: before[hop.from], later: hops.slice(step + 1) },
      movesFrom: (pad) => puzzle.moves(before).filter(({ from }) => from === pad),
      loses: (move) => finish(guide.find(puzzle.apply(before, move))) === null,
    };
    const text = reason('en');
    const claims = HOP_CLAIMS.filter(([pattern]) => pattern.test(text));
    expect(claims, text).not.toEqual([]);
    for (const [pattern, holds] of claims) {
      said.add(pattern);
      expect(holds(pattern.exec(text).slice(1), at), `${puzzle.id} ${formatMoves(story.moves)}: ${text}`).toBe(true);
    }
  }
}

describe.each([
  ['pour', pourIds, checkPours, POUR_CLAIMS],
  ['leap', leapIds, checkHops, HOP_CLAIMS],
])('%s', (family, ids, check, claims) => {
  test('every sum, chain and claim is true of the board, in players’ wins and in the levels’ and dailies’ solutions', async () => {
    const said = new Set();
    let wins = 0;
    const property = fc.property(
      ids,
      fc.array(fc.nat(30), { maxLength: 12 }),
      fc.oneof(fc.constant(0), fc.nat(9)),
      (...game) => {
        const win = playedWin(...game);
        if (!win) return;
        wins++;
        checkShape(win);
        check(win, said);
      },
    );
    fc.assert(property, seeded(900));
    expect(wins).toBeGreaterThan(120);

    // The largest ponds take seconds to solve, and tell nothing that the smaller ones do not.
    const small = [...LEVELS.map(({ id }) => id), ...DAILIES.slice(0, 90)].filter(
      (id) => id.startsWith(family) && puzzleOf(id).start.length < 16,
    );
    for (const id of small) {
      const solution = await solutionOf(id);
      checkShape(solution);
      check(solution, said);
      for (const step of solution.story.moves.keys())
        expect(solution.story.beat(step).reason, `${id} ${step}`).not.toBeNull();
    }
    expect(claims.map(([pattern]) => pattern).filter((pattern) => !said.has(pattern))).toEqual([]);
  }, 60_000);
});

const outline = ({ stages }) =>
  stages.map(({ end, sum, chain }) => [end, sum, chain.map(({ label, step }) => `${label}@${step}`).join(' ')]);

test('the Edo problem is told as the 26 moves of 2010, in three stages', async () => {
  const { story } = await solutionOf(EDO);
  expect(formatMoves(story.moves)).toBe(LEVELS.find(({ id }) => id === EDO).routes[0].moves);
  expect(outline(story)).toEqual([
    [10, '8=32-10-2*7', '32@0 22@1 15@2 8@10'],
    [12, '8=4*7-2*10', '7@2 4@5 1@11 8@12'],
    [26, '8=5*10-6*7', '10@1 3@4 6@8 9@15 2@17 5@21 8@25'],
  ]);
  expect(story.beat(13).reason('en')).toBe('The finished 8 is safe there, and the 32 is free for the surplus.');
  expect([story.stamped(13), story.stamped(14)]).toEqual([
    [0, 1],
    [2, 1],
  ]);
});

test('10, 7 and 3 make 5 by way of 4 and 1', async () => {
  expect(outline((await solutionOf(TEN)).story)).toEqual([[9, '5=2*7-3*3', '7@1 4@2 1@4 5@8']]);
});

test('three frogs a side interlace, pass and part', async () => {
  const { story } = await solutionOf(FROGS);
  expect(story.stages.map(({ end }) => end)).toEqual([6, 9, 15]);
  expect(story.idea('en')).toBe('The colours took turns: 1, 2, 3, 3, 3, 2, 1');
});

test('moves that stop short of the goal have no stages, and claim nothing', () => {
  const puzzle = puzzleOf(TEN);
  const story = storyOf(puzzle, parseMoves(puzzle, '1.2-2.3').moves);
  expect([story.stages, story.beat(1).reason, story.stamped(2)]).toEqual([[], null, []]);
});
