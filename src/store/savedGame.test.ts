import { beforeEach, expect, test } from 'vitest';
import { NEW_GAME, restart, undo, withHelp } from '../core/game';
import { formatMoves, parseMoves } from '../core/moves';
import { puzzleOf } from '../families';
import { TEN } from '../testing/puzzles';
import { useProgress } from './progress';
import { EMPTY_SAVE } from './save/format';
import { GameSlot } from './savedGame';

const puzzle = puzzleOf(TEN);

function gameOf(text) {
  const { moves } = parseMoves(puzzle, text);
  return { ...NEW_GAME, moves, cursor: moves.length };
}

function openTab() {
  const slot = new GameSlot(puzzle);
  slot.load();
  return slot;
}

function savedMoves() {
  const game = new GameSlot(puzzle).load();
  return [...game.earlier, game].map(({ moves }) => formatMoves(moves));
}

beforeEach(() => useProgress.setState(EMPTY_SAVE));

test('winning in one tab leaves the other tab’s game saved', () => {
  const [one, other] = [openTab(), openTab()];
  other.save(gameOf('1.3-3.2'));
  one.save(gameOf('1.2'));
  one.clear();
  expect(savedMoves()).toEqual(['1.3-3.2']);
});

test('a game behind the other tab’s restart is kept too', () => {
  const [one, other] = [openTab(), openTab()];
  other.save(restart(gameOf('1.3-3.2')));
  one.save(gameOf('1.2'));
  expect(savedMoves()).toEqual(['1.3-3.2', '1.2']);
});

test('help in another tab counts for the same game, and not for a restarted one', () => {
  const one = openTab();
  one.save(gameOf('1.2'));
  openTab().save(withHelp(restart(gameOf('1.2'))));
  expect(one.save(gameOf('1.2-2.3')).standing).toBe('own');
  openTab().save(withHelp(gameOf('1.2-2.3')));
  expect(one.save(gameOf('1.3')).standing).toBe('helped');
});

test('the game that an undo left is saved for redo', () => {
  const game = undo({ ...gameOf('1.3'), cursor: 0, earlier: restart(gameOf('1.2')).earlier });
  expect(game.later).toHaveLength(1);
  openTab().save(game);
  expect(new GameSlot(puzzle).load()).toEqual(game);
});
