import { restart } from '../../store/play/moving';
import { resumeOwnGame } from '../../store/play/session';
import { usePlay } from '../../store/play/state';
import { links } from '../links';

/** Leaving a borrowed game takes its moves out of the address. Back then returns to them. */
function dropMovesFromAddress(): void {
  if (location.hash.split('/')[3]) location.hash = links.play(usePlay.getState().puzzle.id);
}

export function restartHere(): void {
  restart();
  dropMovesFromAddress();
}

export function returnToOwnGame(): void {
  resumeOwnGame();
  dropMovesFromAddress();
}
