// Going from one game of a puzzle to another.
import { type Game, isBlank } from '../core/game';
import * as timelines from '../core/timeline';
import { isWon } from './derived';
import type { Session } from './session';
import { type LeftOut, PLAYING, WITHOUT_HELP } from './state';
import { goToStep } from './stepping';

export function undo(session: Session): void {
  const { timeline } = session.state;
  if (timeline.game.cursor > 0) goToStep(session, timeline.game.cursor - 1);
  else backToEarlierGame(session);
}

/** Goes to the game before this one in a single step. Redo leads back. */
export function backToEarlierGame(session: Session): void {
  const timeline = timelines.goTo(session.state.timeline, 0);
  if (timelines.canUndo(timeline))
    session.commit(timelines.undo(timeline), { ...WITHOUT_HELP, message: { kind: 'earlierGame' } });
}

export function redo(session: Session): void {
  const { timeline } = session.state;
  const { moves, cursor } = timeline.game;
  if (cursor < moves.length) goToStep(session, cursor + 1);
  else if (timelines.canRedo(timeline))
    session.commit(timelines.redo(timeline), { ...WITHOUT_HELP, message: { kind: 'laterGame' } });
}

export function restart(session: Session): void {
  const { timeline } = session.state;
  const message = { kind: 'restarted' } as const;
  if (timeline.game.standing === 'borrowed') {
    // Nothing is saved yet, so until a move is made a reload still opens the player's own game.
    const behind = timelines.begin(session.savedGames.load(), timeline.game);
    session.show({ timeline: timelines.begin(behind), mode: PLAYING, ...WITHOUT_HELP, message });
    return;
  }
  if (!isBlank(timeline.game) && !isWon(session.state)) session.savedGames.count('restarts');
  session.commit(timelines.begin(timeline), { ...WITHOUT_HELP, message });
}

/** Puts someone else's game on the board. The player's own stays in the save. */
export function borrow(session: Session, game: Omit<Game, 'standing'>, leftOut: LeftOut = {}): void {
  const timeline = timelines.timelineOf({ ...game, standing: 'borrowed' });
  session.show({ timeline, mode: PLAYING, ...WITHOUT_HELP, message: { kind: 'borrowed', ...leftOut } });
}

export function reopenBest(session: Session): void {
  const best = session.savedGames.bestGame();
  if (best)
    session.commit(timelines.begin(session.state.timeline, best), { ...WITHOUT_HELP, message: { kind: 'bestGame' } });
}
