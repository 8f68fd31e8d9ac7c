import { expect, test } from 'vitest';
import { puzzleOf } from '../families';
import { finish } from '../solver/search';
import { solved } from '../testing/puzzles';
import { NEW_GAME, withHelp } from './game';
import { positionAfter, positionsAlong } from './moves';
import { isBetter, starsFor } from './score';
import { begin, canRedo, gamesOf, play, redo, timelineOf, undo } from './timeline';

const BLANK = timelineOf(NEW_GAME);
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
  const undone = undo(undo(play(play(BLANK, ONE), OTHER)));
  expect([canRedo(play(undone, ONE)), canRedo(play(undone, OTHER))]).toEqual([true, false]);
});

test('restarting twice still lets one undo bring the game back', () => {
  const game = play(timelineOf(withHelp(NEW_GAME)), ONE);
  expect(undo(begin(begin(game)))).toEqual(game);
});

test('one undo too many loses nothing: redo returns to the later game', () => {
  const later = play(begin(play(BLANK, ONE)), OTHER);
  const tooFar = undo(undo(undo(later)));
  expect(tooFar.game).toMatchObject({ moves: [ONE], cursor: 0 });
  expect(redo(redo(redo(tooFar)))).toEqual(later);
});

test('no number of restarts, and no move in an earlier game, loses a game', () => {
  let timeline = BLANK;
  for (let games = 0; games < 20; games++) timeline = play(begin(timeline), ONE);
  expect(gamesOf(play(undo(undo(timeline)), OTHER))).toHaveLength(20);
});

test('one list of moves gives each puzzle its own positions', () => {
  const moves = Array(300)
    .fill([ONE, { from: 1, to: 0 }])
    .flat();
  for (const total of [5, 7])
    expect(positionAfter(puzzleOf(`pour_9-3_${total}-0_any-1`), moves, 600)).toEqual([total * 1000, 0]);
});

test('checkpoints give the same positions as playing through, in any order', () => {
  const puzzle = puzzleOf('pour_1234-4321_0-0_0-617_tap_drain');
  const moves = finish(solved(puzzle).guide.route(puzzle.start));
  const positions = positionsAlong(puzzle, moves);
  for (const step of [1500, 511, 512, 513, 5553, 1024, 0])
    expect(positionAfter(puzzle, moves, step)).toEqual(positions[step]);
});
