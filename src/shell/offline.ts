import { useNotices } from '../save/progress';

/** Keeps a copy of the game for playing offline. Where the browser allows none, the game just stays online. */
export async function watchForUpdates(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register('./sw.js');
    let release = registration.active;
    // A newer release may be waiting, or another tab may have put it to work already.
    const offer = (): void => {
      release ??= registration.active;
      if (release && (registration.waiting ?? registration.active) !== release) useNotices.setState({ update: true });
    };
    const follow = (): void => registration.installing?.addEventListener('statechange', offer);
    registration.addEventListener('updatefound', follow);
    navigator.serviceWorker.addEventListener('controllerchange', offer);
    // The browser itself looks only when a page loads, and an installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
    follow();
    offer();
  } catch {
    // There are no service workers on plain HTTP, or where storage is blocked.
  }
}

/** Only the tab in which the player asks for the update reloads. */
export async function applyUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => location.reload(), { once: true });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
