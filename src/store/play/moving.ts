import { type Choice, chooseMove, chooseSpot } from '../../core/choice';
import * as games from '../../core/game';
import type { Move, Spot } from '../../core/puzzle';
import { goToReplayStep } from './replay';
import { goToReviewStep, tryMove } from './review';
import { commit, leaveBorrowedGame } from './session';
import { isWon, stepping, tell, usePlay } from './state';

export function choose(spot: Spot): void {
  const { puzzle, position, selected } = usePlay.getState();
  act(chooseSpot(puzzle, position, selected, spot));
}

export function drag(from: Spot, to: Spot): void {
  const { puzzle, position } = usePlay.getState();
  act(chooseMove(puzzle, position, from, to));
}

export function putDown(): void {
  if (usePlay.getState().selected !== null) act({ kind: 'select', spot: null });
}

function act(choice: Choice): void {
  const state = usePlay.getState();
  const { aside } = state;
  const isQuiz = aside?.kind === 'review' && aside.quiz === 'asking';
  if (aside && !isQuiz) tell({ kind: 'onlyWatching' });
  else if (!aside && isWon(state)) tell({ kind: 'alreadyWon' });
  else if (choice.kind === 'refuse') usePlay.setState({ selected: null, news: { kind: 'refused', refusal: choice } });
  else if (choice.kind === 'select') select(choice.spot);
  else if (isQuiz) void tryMove(choice.move);
  else play(choice.move);
}

function select(spot: Spot | null): void {
  const { news } = usePlay.getState();
  // Picking up the piece that a hint names must not take the hint away.
  const followsHint = (news.kind === 'hint' || news.kind === 'why') && news.move.from === spot;
  if (followsHint) usePlay.setState({ selected: spot });
  else usePlay.setState({ selected: spot, news: spot === null ? { kind: 'putDown' } : { kind: 'selected', spot } });
}

function play(move: Move): void {
  const { puzzle, game, filled } = usePlay.getState();
  const next = games.play(game, move);
  const stillFilled = next.moves === game.moves ? filled : filled.filter((step) => step <= game.cursor);
  commit(next, { ...stepping(puzzle, next.moves, game.cursor, next.cursor), filled: stillFilled });
}

/** Goes to a step of whatever the board is showing. */
export function goToStep(step: number): void {
  const { puzzle, game, aside } = usePlay.getState();
  if (aside?.kind === 'replay') goToReplayStep(step);
  else if (aside) goToReviewStep(step);
  else if (step !== game.cursor) commit({ ...game, cursor: step }, stepping(puzzle, game.moves, game.cursor, step));
}

export function undo(): void {
  const { game } = usePlay.getState();
  if (game.cursor > 0) goToStep(game.cursor - 1);
  else if (games.canUndo(game)) commit(games.undo(game), { news: { kind: 'restartUndone' } });
}

export function redo(): void {
  const { game } = usePlay.getState();
  if (games.redoneAttempt(game)) commit(games.redo(game), { news: { kind: 'restartRedone' } });
  else if (games.canRedo(game)) goToStep(game.cursor + 1);
}

export function restart(): void {
  const { game } = usePlay.getState();
  usePlay.setState({ sawAnswers: false });
  if (game.standing === 'borrowed') leaveBorrowedGame();
  else commit(games.restart(game), { news: { kind: 'restarted' } });
}
