import { create } from 'zustand';

/** A newer release, downloaded and waiting until the player wants it. */
export const useUpdate = create<{ waiting: ServiceWorker | null }>(() => ({ waiting: null }));

async function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register('./sw.js');
}

/** Keeps a copy of the game for playing offline. Where the browser allows none, the game just stays online. */
export async function watchForUpdates(): Promise<void> {
  const registration = await register().catch(() => null);
  if (!registration) return;
  const offer = (): void => {
    if (registration.active) useUpdate.setState({ waiting: registration.waiting });
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', follow);
  follow();
  offer();
}

/** Only the tab in which the player asks for the update reloads. */
export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  useUpdate.getState().waiting?.postMessage({ type: 'SKIP_WAITING' });
}
