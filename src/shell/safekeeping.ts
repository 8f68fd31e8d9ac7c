import { create } from 'zustand';

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** The browser's offer to install the game, where it makes one. */
export const useInstallOffer = create<{ offer: InstallOffer | null }>(() => ({ offer: null }));

export function watchForInstallOffer(): void {
  addEventListener('beforeinstallprompt', (offer) => useInstallOffer.setState({ offer: offer as InstallOffer }));
}

/** A browser may clear the storage of a site that is not visited. This asks it not to. */
export function persistStorage(): void {
  // There is no storage manager on plain HTTP, and it refuses where storage is blocked.
  navigator.storage?.persist?.().catch(() => {});
}

/** The same, at a win. Firefox would put the question to the player, so there it waits for the offer on Home. */
export function askToPersist(): void {
  if (!navigator.userAgent.includes('Firefox/')) persistStorage();
}
