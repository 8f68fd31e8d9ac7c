import { expect, test } from 'vitest';
import { puzzleOf } from '../families';
import { finish } from '../solver/search';
import { EDO, solved } from '../testing/puzzles';
import { canRedo, NEW_GAME, play, redo, restart, undo, withHelp } from './game';
import { milestonesOf } from './milestones';
import { positionAfter, positionsAlong } from './moves';
import { isBetter, starsFor } from './score';

const [ONE, OTHER] = [1, 2].map((to) => ({ from: 0, to }));

test.each([
  ['own', 26, 26, 3],
  ['own', 33, 26, 2],
  ['own', 34, 26, 1],
  ['own', 2, 1, 2],
  ['helped', 26, 26, 1],
  ['borrowed', 26, 26, 0],
  ['own', 5, null, 0],
])('a game that is %s, of %i moves against %s, earns %i stars', (standing, moves, optimal, stars) => {
  expect(starsFor(standing, moves, optimal)).toBe(stars);
});

test('more stars beat fewer moves', () => {
  expect(isBetter({ moves: 9, stars: 1 }, { moves: 10, stars: 2 })).toBe(false);
  expect(isBetter({ moves: 10, stars: 2 }, { moves: 11, stars: 2 })).toBe(true);
});

test('the redo moves outlive the same move, but not another', () => {
  const undone = undo(undo(play(play(NEW_GAME, ONE), OTHER)));
  expect([canRedo(play(undone, ONE)), canRedo(play(undone, OTHER))]).toEqual([true, false]);
});

test('restarting twice still lets one undo bring the game back', () => {
  const game = withHelp(play(NEW_GAME, ONE));
  expect(undo(restart(restart(game)))).toEqual(game);
});

test('one undo too many loses nothing: redo returns to the later game', () => {
  const later = play(restart(play(NEW_GAME, ONE)), OTHER);
  const tooFar = undo(undo(undo(later)));
  expect(tooFar).toMatchObject({ moves: [ONE], cursor: 0 });
  expect(redo(redo(redo(tooFar)))).toEqual(later);
});

test('blank helped games, as the coach makes them, never bury a real one', () => {
  const game = play(NEW_GAME, ONE);
  expect(undo(restart(withHelp(restart(game))))).toEqual(game);
});

test('checkpoints give the same positions as playing through, in any order', () => {
  const puzzle = puzzleOf('pour_1234-4321_0-0_0-617_tap_drain');
  const moves = finish(solved(puzzle).guide.route(puzzle.start));
  const positions = positionsAlong(puzzle, moves);
  for (const step of [1500, 511, 512, 513, 5553, 1024, 0])
    expect(positionAfter(puzzle, moves, step)).toEqual(positions[step]);
});

test('from its milestone on, a vessel holds its goal, and just before it does not', () => {
  const puzzle = puzzleOf(EDO);
  const moves = finish(solved(puzzle).guide.route(puzzle.start));
  const positions = positionsAlong(puzzle, moves);
  const milestones = milestonesOf(puzzle, puzzle.start, moves);
  expect(milestones.length).toBeGreaterThan(1);
  for (const { step, spots } of milestones) {
    const met = positions.slice(step - 1).map((position) => puzzleOf(EDO).goalsMet(position)[spots[0]]);
    expect(met).toEqual([false, ...Array(27 - step).fill(true)]);
  }
});
