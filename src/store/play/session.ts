import { borrowedGame, type Game, NEW_GAME, replace, withHelp } from '../../core/game';
import { parseMoves } from '../../core/moves';
import type { Move, Puzzle } from '../../core/puzzle';
import { recordScore } from '../progress';
import { GameSlot } from '../savedGame';
import { fetchAdvice, solve, stopSolving } from './solving';
import { freshState, isWon, type PlayState, show, starsOf, usePlay } from './state';

let slot = new GameSlot(usePlay.getState().puzzle);

/** Opens a puzzle with its saved game. Returns the function that closes it and frees the solver. */
export function openPuzzle(puzzle: Puzzle): () => void {
  slot = new GameSlot(puzzle);
  usePlay.setState(freshState(puzzle));
  resumeOwnGame();
  const unsubscribe = usePlay.subscribe(followUp);
  void solve();
  return () => {
    unsubscribe();
    stopSolving();
  };
}

function followUp(state: PlayState, before: PlayState): void {
  const { answer, position, aside } = state;
  const wantsAdvice =
    answer?.kind === 'solvable' && !state.advice && aside?.kind !== 'replay' && state.search === 'done';
  const isNew = position !== before.position || aside?.kind !== before.aside?.kind || state.search !== before.search;
  if (wantsAdvice && isNew) void fetchAdvice();
  if (answer !== before.answer) recordWin();
}

/** A win is scored once the solver has answered; until then it stays in the save as a game. */
function recordWin(): void {
  const state = usePlay.getState();
  const stars = starsOf(state);
  if (stars === null || state.game.standing === 'borrowed') return;
  recordScore(state.puzzle.id, { moves: state.game.cursor, stars });
  slot.clear();
}

/** Makes this the game, and saves it. */
export function commit(next: Game, change: Partial<PlayState> = {}): void {
  const { puzzle, sawAnswers } = usePlay.getState();
  const game = slot.save(sawAnswers ? withHelp(next) : next);
  show({ game, sawAnswers: false, ...change });
  if (!isWon({ puzzle, game })) return;
  void solve();
  recordWin();
}

/** Notes that one of the solver's moves is being shown. */
export function takeHelp(): void {
  const state = usePlay.getState();
  if (state.game.standing !== 'own') return;
  usePlay.setState(isWon(state) ? { sawAnswers: true } : { game: slot.save(withHelp(state.game)) });
}

/** The explorer shows the solver's moves too, though no puzzle is open. A game that was just won is past helping. */
export function takeHelpWith(puzzle: Puzzle): void {
  const last = usePlay.getState();
  const justWon = last.puzzle.id === puzzle.id && last.game.standing !== 'borrowed' && isWon(last);
  const saved = new GameSlot(puzzle);
  const game = saved.load();
  if (!justWon && game.standing === 'own') saved.save(withHelp(game));
}

/** The game last played on a puzzle in this tab, else the saved one. */
export function latestGame(puzzle: Puzzle): Game {
  const last = usePlay.getState();
  return last.puzzle.id === puzzle.id && last.game.cursor > 0 ? last.game : new GameSlot(puzzle).load();
}

const OTHER_GAME = { aside: null, filled: [], sawAnswers: false };

export function resumeOwnGame(): void {
  const game = slot.load();
  show({ ...OTHER_GAME, game, news: { kind: game.cursor > 0 ? 'resumed' : 'opened' } });
}

export function borrow(moves: readonly Move[], filled: readonly number[], rejected: string | null = null): void {
  show({
    ...OTHER_GAME,
    game: borrowedGame(moves),
    filled,
    news: { kind: 'borrowed', filled: filled.length, rejected },
  });
}

export function borrowFromLink(movesText: string): void {
  const { moves, rejected } = parseMoves(usePlay.getState().puzzle, movesText);
  borrow(moves, [], rejected);
}

/** Restart, for a borrowed game. The saved game waits behind it for undo, and stays saved until a move is made. */
export function leaveBorrowedGame(): void {
  const game = replace(replace(slot.load(), usePlay.getState().game), NEW_GAME);
  show({ ...OTHER_GAME, game, news: { kind: 'restarted' } });
}
