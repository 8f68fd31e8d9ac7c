import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, describe, expect, test } from 'vitest';
import { parseRoute } from '../address/route';
import { LANGUAGES } from '../core/language';
import { formatMove, positionsAlong } from '../core/moves';
import { legalMoves } from '../core/puzzle';
import { CHAPTERS } from '../levels';
import { solve } from '../library';
import { isWon } from '../session/derived';
import { askHint } from '../session/hint';
import { finish } from '../solver/search';
import { plainSearch, solved } from '../testing/puzzles';
import { play, solvedSession } from '../testing/sessions';
import { contains } from '../ui/geometry';
import { FAMILIES, FAMILY_WORDS, narratorFor, parsePuzzle, puzzleOf, wordFault } from '.';
import { hand, handWords } from './hand';
import { hand as handUi } from './hand/ui';
import { FAMILY_UI, familiesWith } from './ui';

// The example is added as any family would be, unless someone who is trying it out has listed it already.
if (!FAMILIES.includes(hand)) {
  FAMILIES.push(hand);
  FAMILY_WORDS.hand = handWords;
  FAMILY_UI.hand = handUi;
  afterAll(() => {
    FAMILIES.pop();
    delete FAMILY_WORDS.hand;
    delete FAMILY_UI.hand;
  });
}

/** The first level of each chapter, which is small. The example has no chapters. */
const samplesOf = ({ name }) => FAMILY_UI[name].chapters?.map(({ levels }) => levels[0].id) ?? ['hand_6-0', 'hand_1-5'];

describe.each(FAMILIES)('$name', (family) => {
  test('a broken id is refused in words', () => {
    const id = `${family.name}_?`;
    for (const language of LANGUAGES) expect(wordFault(id, parsePuzzle(id).fault, language)).not.toMatch(/undefined/);
  });

  test('each of its chapters has a place in the journey', () => {
    expect(CHAPTERS).toEqual(expect.arrayContaining(FAMILY_UI[family.name].chapters ?? []));
  });

  describe.each(samplesOf(family))('%s', (id) => {
    const puzzle = puzzleOf(id);
    const { distance, solutions } = plainSearch(puzzle, puzzle.start);
    const positions = positionsAlong(puzzle, finish(solved(puzzle).guide.route(puzzle.start)));

    test('its id is canonical, and opens by its address', () => {
      expect(parseRoute(`/play/${id}`).puzzle).toMatchObject({ id, family: family.name });
    });

    test('the library solves it as a plain search does', () => {
      expect(solve(id)).toMatchObject({ optimal: distance, solutions: String(solutions) });
    });

    test('its state space and its graph, if it has them, aim for the goal of its rules', () => {
      const [space, graph] = [family.space?.(puzzle), family.graph?.(puzzle)];
      for (const index of space?.goals() ?? []) expect(puzzle.isGoal(space.positionAt(index))).toBe(true);
      for (const position of graph ? positions : []) {
        const key = graph.keyOf(position);
        const isGoal = typeof graph.goal === 'function' ? graph.goal(key) : key.join() === graph.goal.key.join();
        expect(isGoal).toBe(puzzle.isGoal(position));
      }
    });

    test('hints win it in the fewest moves', async () => {
      const session = await solvedSession(id);
      while (!isWon(session.state)) {
        await askHint(session);
        play(session, formatMove(session.state.hint.move));
      }
      expect(session.state.timeline.game).toMatchObject({ cursor: distance, standing: 'helped' });
    });

    test.each(LANGUAGES)('every move on the way has words in %s', (language) => {
      const narrator = narratorFor(puzzle, language);
      const texts = positions.flatMap((position) =>
        legalMoves(puzzle, position).flatMap((move) => [
          narrator.spot(position, move.from),
          narrator.proposal(position, move),
          narrator.report(position, move),
        ]),
      );
      for (const text of [FAMILY_WORDS[family.name].title[language], narrator.goal, narrator.rules, ...texts]) {
        expect(text).toMatch(/^(?!.*(undefined|NaN)).+/);
      }
      expect(narrator.cells(puzzle.start)).toHaveLength(narrator.columns.length);
    });

    test('its board has a place for every spot, and draws the start unlike the goal', async () => {
      const { layout, Thumb, moveMs, sound } = await FAMILY_UI[family.name].board();
      const { placeOf, size } = layout(puzzle, { width: 800, height: 400 });
      for (const spot of puzzle.spots) {
        const { box, exit, entry } = placeOf(spot);
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
        const middle = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
        for (const point of [middle, exit, entry]) expect(contains({ left: 0, top: 0, ...size }, point)).toBe(true);
      }
      expect([moveMs > 0, sound.length > 0]).toEqual([true, true]);
      const draw = (position) => renderToStaticMarkup(createElement(Thumb, { puzzle, position }));
      expect(draw(puzzle.start)).not.toBe(draw(positions.at(-1)));
    });
  });
});

test('the search that falls back on the rules knows an impossible puzzle', () => {
  expect(solve('hand_3-0')).toMatchObject({ optimal: null, solutions: '0' });
});

test('a family is not offered where it has nothing to give', () => {
  for (const part of ['editor', 'readySet']) {
    expect(familiesWith(part)).toContain(FAMILIES[0]);
    expect(familiesWith(part)).not.toContain(hand);
  }
});
