import { nameKey } from '../core/names';
import type { Entries } from './format';
import type { Save } from './save';

const NOBODY: Entries['pupils'] = { seats: [] };

/**
 * The pupils who have worked on one set on this device. Each has a number, which never passes to anyone else, and a
 * save of their own. Their work thus stays theirs whatever happens to their name.
 */
export class Roster {
  readonly #progress: Save;
  readonly #setKey: string;
  /** The save that holds every set's list of names. */
  readonly lists: Save;

  constructor(progress: Save, setKey: string) {
    this.#progress = progress;
    this.#setKey = setKey;
    this.lists = progress.within('pupils');
  }

  static allIn(progress: Save): Map<string, Roster> {
    const setKeys = progress.within('pupils').names('pupils');
    return new Map(setKeys.map((setKey) => [setKey, new Roster(progress, setKey)]));
  }

  get entry(): Entries['pupils'] {
    return this.lists.get('pupils', this.#setKey) ?? NOBODY;
  }

  /** By number. A pupil who was removed leaves null, and work that version 2 took without a name has an empty one. */
  get names(): readonly (string | null)[] {
    const { name = '', seats } = this.entry;
    // Version 2 showed nameless work under a new name as soon as that was typed, and listed the name only later.
    const isNew = !seats.some((known) => known !== null && nameKey(known) === nameKey(name));
    return isNew && seats.includes('') ? seats.with(seats.indexOf(''), name.trim()) : seats;
  }

  numberOf(name: string): number | null {
    const number = this.names.findIndex((known) => known !== null && nameKey(known) === nameKey(name));
    return number < 0 ? null : number;
  }

  /** The number of the pupil with this name, who is added if they are new. */
  enrol(name: string): number {
    const number = this.numberOf(name) ?? this.names.length;
    this.rename(number, this.names[number] ?? name);
    return number;
  }

  rename(number: number, name: string | null): void {
    const { device = Math.random().toString(36).slice(2, 8) } = this.entry;
    const seats = this.names.toSpliced(number, 1, name?.trim() ?? null);
    this.lists.set('pupils', this.#setKey, { seats, device });
  }

  workOf(number: number): Save {
    return this.#progress.within(`${this.#setKey}-${number}`);
  }

  /** Deletes the pupil's name and work. Returns a function that brings both back. */
  remove(number: number): () => void {
    const [name, work] = [this.names[number] ?? '', this.workOf(number)];
    const entries = work.entries();
    for (const entry of entries) work.remove(entry);
    this.rename(number, null);
    return () => {
      // The same name may have been typed again in the meantime.
      const restored = this.numberOf(name) ?? number;
      this.rename(restored, name);
      this.workOf(restored).merge(entries);
    };
  }
}
