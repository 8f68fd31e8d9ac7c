import { type Address, type Contents, type Kind, keyOf } from './format';
import { mergeEntry, showsUnaidedWin } from './merge';
import { MemoryStorage } from './storage';
import { type Place, StoredEntries } from './storedEntries';

export interface Entry extends Address {
  readonly value: unknown;
}

interface Unwritten extends Entry {
  /** What storage held at the time. Anything else there has come from another tab since. */
  readonly replaces: unknown;
}

/** An import is told apart, since a board that is open must follow it. */
export type Change = 'write' | 'import';

/** What a player has saved. An entry that storage refuses is held here, and written once there is room. */
export class Save {
  readonly place: Place;
  readonly #stored: StoredEntries;
  readonly #namespaces = new Map<string, Save>();
  readonly #unwritten = new Map<string, Unwritten>();
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #lists = new Map<Kind, readonly string[]>();

  constructor(place: Place) {
    this.place = place;
    this.#stored = new StoredEntries(place);
  }

  /** A save that outlasts nothing. */
  static inMemory(): Save {
    const storage = new MemoryStorage();
    return new Save({ storage: () => storage });
  }

  /** A save apart from this one, in the same storage, such as a pupil's. It retries and announces when this one does. */
  within(namespace: string): Save {
    const save = this.#namespaces.get(namespace) ?? new Save({ ...this.place, namespace });
    this.#namespaces.set(namespace, save);
    return save;
  }

  /** An entry as it stands now, whichever tab wrote it. */
  get<Of extends Kind, Name extends keyof Contents[Of] & string>(kind: Of, name: Name): Contents[Of][Name] | undefined {
    return this.#read({ kind, name }) as Contents[Of][Name] | undefined;
  }

  /** Undefined removes the entry. */
  set<Of extends Kind, Name extends keyof Contents[Of] & string>(
    kind: Of,
    name: Name,
    value: Contents[Of][Name] | undefined,
  ): void {
    if (this.#write({ kind, name, value })) this.retry();
    this.announce();
  }

  /** Returns a function that brings the entries back. */
  remove(addresses: readonly Address[]): () => void {
    const entries = addresses.map(({ kind, name }) => ({ kind, name, value: this.#read({ kind, name }) }));
    for (const entry of entries) this.#write({ ...entry, value: undefined });
    this.retry();
    this.announce();
    return () => void this.merge(entries);
  }

  /** The names of one kind, the latest `at` first. The entries are not checked, so `get` may yet find one damaged. */
  names(kind: Kind): readonly string[] {
    const list =
      this.#lists.get(kind) ??
      this.#addresses()
        .filter((address) => address.kind === kind)
        .map((address) => ({ name: address.name, at: this.#dateOf(address) }))
        .sort((one, other) => other.at - one.at)
        .map(({ name }) => name);
    this.#lists.set(kind, list);
    return list;
  }

  entries(): Entry[] {
    return this.#addresses()
      .map((address) => ({ ...address, value: this.#read(address) }))
      .filter(({ value }) => value !== undefined);
  }

  /** Takes in checked entries from elsewhere, losing none of its own. Counts those that changed. */
  merge(entries: readonly Entry[]): number {
    let added = 0;
    for (const entry of entries) {
      const ours = this.#read(entry);
      const value = mergeEntry(entry.kind, ours, entry.value);
      const [oursShows, theirsShows, stillShows] = [ours, entry.value, value].map((one) =>
        showsUnaidedWin(entry.kind, one),
      );
      if ((oursShows || theirsShows) && !stillShows && !this.get('unaided', entry.name))
        this.#write({ kind: 'unaided', name: entry.name, value: { at: Date.now() } });
      const isNew = JSON.stringify(value) !== JSON.stringify(ours);
      // These only add to what is known about a puzzle, so the player does not see them as entries.
      if (isNew && !['history', 'unaided', 'begun'].includes(entry.kind)) added++;
      if (isNew || this.#unwritten.has(keyOf(entry))) this.#write({ ...entry, value });
    }
    this.announce('import');
    return added;
  }

  /** Writes what storage refused before, up to the first that it refuses again. Says whether all is written now. */
  retry(): boolean {
    const others = [...this.#namespaces.values()].map((save) => save.retry());
    const waiting = [...this.#unwritten.values()];
    const gamesLast = waiting.sort((one, other) => Number(one.kind === 'game') - Number(other.kind === 'game'));
    return gamesLast.every((entry) => this.#write({ ...entry, value: this.#read(entry) })) && others.every(Boolean);
  }

  /** The keys of the work that storage has refused, here and in the namespaces, and that a reload would thus lose. */
  unwrittenWork(): string[] {
    const own = [...this.#unwritten.values()].filter(({ kind, value }) => kind !== 'setting' && value !== undefined);
    const within = [...this.#namespaces].flatMap(([name, save]) =>
      save.unwrittenWork().map((key) => `in:${name}:${key}`),
    );
    return [...own.map(keyOf), ...within];
  }

  /** Gives up the waiting writes whose keys pass the test. */
  discard(test: (key: string) => boolean): void {
    for (const key of this.#unwritten.keys()) if (test(key)) this.#unwritten.delete(key);
    for (const [name, save] of this.#namespaces) save.discard((key) => test(`in:${name}:${key}`));
  }

  readonly subscribe = (listener: (change: Change) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Tells the listeners of a change, such as another tab's. */
  announce(change: Change = 'write'): void {
    this.#lists.clear();
    for (const listener of this.#listeners) listener(change);
    for (const save of this.#namespaces.values()) save.announce(change);
  }

  #read(address: Address): unknown {
    const stored = this.#stored.read(address);
    const unwritten = this.#unwritten.get(keyOf(address));
    if (!unwritten) return stored;
    if (stored === unwritten.replaces) return unwritten.value;
    const value = mergeEntry(address.kind, unwritten.value, stored);
    this.#unwritten.set(keyOf(address), { ...unwritten, value, replaces: stored });
    return value;
  }

  #write(entry: Entry): boolean {
    // A win takes its game out of the save, which must wait until the score is safely in.
    const mustWait = entry.kind === 'game' && this.#unwritten.has(keyOf({ kind: 'best', name: entry.name }));
    const isWritten = !mustWait && this.#stored.write(entry, entry.value);
    if (isWritten) this.#unwritten.delete(keyOf(entry));
    else this.#unwritten.set(keyOf(entry), { ...entry, replaces: this.#stored.read(entry) });
    return isWritten;
  }

  #addresses(): Address[] {
    const stored = this.#stored.addresses().filter((address) => !this.#unwritten.has(keyOf(address)));
    return [...stored, ...[...this.#unwritten.values()].filter(({ value }) => value !== undefined)];
  }

  #dateOf(address: Address): number {
    return Number(Object(this.#unwritten.get(keyOf(address))?.value ?? this.#stored.peek(address)).at) || 0;
  }
}
