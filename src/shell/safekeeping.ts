import { create } from 'zustand';

type InstallOffer = Event & { prompt(): Promise<unknown> };

/** The browser's offer to install the game, where it makes one. */
export const useInstallOffer = create<{ offer: InstallOffer | null }>(() => ({ offer: null }));

export function watchForInstallOffer(): void {
  addEventListener('beforeinstallprompt', (offer) => useInstallOffer.setState({ offer: offer as InstallOffer }));
}

/** A browser may clear the storage of a site that is not visited. Once there is a win to lose, it is asked not to. */
export function askToPersist(): void {
  // Firefox would put the question to the player, over their win. There it waits for the offer on Home.
  if (navigator.userAgent.includes('Firefox/')) return;
  // There is no storage manager on plain HTTP.
  void navigator.storage?.persist?.();
}
