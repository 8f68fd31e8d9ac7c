import { create } from 'zustand';
import { isBetter, type Score } from '../core/score';
import { type Address, EMPTY_SAVE, type Save, type Settings } from './save/format';
import { addressInStorage, type Trouble, Vault } from './save/vault';

/** What the player has saved. It is kept here as well as in storage, so it outlives a storage that fails. */
export const useProgress = create<Save>(() => EMPTY_SAVE);

/** Each kind of trouble is shown once, until dismissed. */
export const useTroubles = create<Partial<Record<Trouble, 'shown' | 'dismissed'>>>(() => ({}));

const vault = new Vault((trouble) => {
  if (!useTroubles.getState()[trouble]) useTroubles.setState({ [trouble]: 'shown' });
});

function remember({ kind, name }: Address, value: unknown): void {
  const entries: Record<string, unknown> = { ...useProgress.getState()[kind], [name]: value };
  if (value === undefined) delete entries[name];
  useProgress.setState({ [kind]: entries });
}

function catchUp(address: Address): void {
  const stored = vault.readChanged(address);
  if (stored) remember(address, stored.value);
}

export function loadProgress(): void {
  vault.addresses().forEach(catchUp);
}

/** Takes in what another tab wrote under this storage key. */
export function onStorageChange(key: string | null): void {
  const address = addressInStorage(key);
  if (address) catchUp(address);
}

type Entry<Kind extends keyof Save, Name extends keyof Save[Kind]> = Save[Kind][Name] | undefined;

/** An entry as it stands now, whichever tab wrote it. */
export function readEntry<Kind extends keyof Save, Name extends keyof Save[Kind] & string>(
  kind: Kind,
  name: Name,
): Entry<Kind, Name> {
  catchUp({ kind, name });
  return useProgress.getState()[kind][name];
}

/** Undefined removes the entry. */
export function writeEntry<Kind extends keyof Save, Name extends keyof Save[Kind] & string>(
  kind: Kind,
  name: Name,
  value: Entry<Kind, Name>,
): void {
  vault.write({ kind, name }, value);
  remember({ kind, name }, value);
}

/** Keeps the score if it beats the best so far, and says whether it did. */
export function recordScore(id: string, score: Score): boolean {
  const beats = isBetter(score, readEntry('best', id));
  if (beats) writeEntry('best', id, score);
  return beats;
}

const DEFAULTS: Omit<Settings, 'language'> = {
  theme: 'system',
  motion: 'normal',
  sound: false,
  coach: false,
  shortcuts: true,
};

export function useSetting<Name extends keyof typeof DEFAULTS>(name: Name): (typeof DEFAULTS)[Name] {
  return useProgress((save) => ({ ...DEFAULTS, ...save.setting })[name]);
}
