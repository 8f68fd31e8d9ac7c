import { forgetErased } from '../save/progress';
import { reloadSafely } from './reload';

/** A tab that has erased the progress says so here to the others. Where storage is blocked, a browser may give none. */
const channel = openChannel();

function openChannel(): BroadcastChannel | null {
  try {
    return new BroadcastChannel('pour-and-leap:erased');
  } catch {
    return null;
  }
}

function startAfresh(withPupils: boolean): void {
  forgetErased(withPupils);
  reloadSafely();
}

export function watchForErasures(): void {
  channel?.addEventListener('message', ({ data }) => startAfresh(data === true));
}

/** Reloads every tab of the game, this one included. */
export function announceErasure(withPupils: boolean): void {
  channel?.postMessage(withPupils);
  startAfresh(withPupils);
}
