// Several pupils may use one device for a set. Each has a seat, found by their name, with a drawer for their work.

import type { Entries } from '../../../save/format';
import { saveInBrowser } from '../../../save/progress';
import type { Save } from '../../../save/save';
import { nameKey } from '../model/handIn';

type Pupils = Entries['pupils'];

const NOBODY: Pupils = { name: '', seats: [] };
const drawers = new Map<string, Save>();

function drawer(name: string): Save {
  const save = drawers.get(name) ?? saveInBrowser(name);
  drawers.set(name, save);
  return save;
}

export class Tablet {
  /** Holds the names. */
  readonly register = drawer('pupils');
  readonly #setKey: string;

  constructor(setKey: string) {
    this.#setKey = setKey;
  }

  get pupils(): Pupils {
    return this.register.get('pupils', this.#setKey) ?? NOBODY;
  }

  /** The seat with the name that is typed; else one whose work has no name yet; else a fresh one. */
  get #seat(): number {
    const { name, seats } = this.pupils;
    const found = [nameKey(name), ''].map((key) => seats.findIndex((seat) => nameKey(seat) === key));
    return found.find((seat) => seat >= 0) ?? seats.length;
  }

  get work(): Save {
    return drawer(`${this.#setKey}-${this.#seat}`);
  }

  /** Whose work was on show until the name was changed to a new one, which may be a mere correction. */
  get formerName(): string | null {
    const { name, seats, lastSeat } = this.pupils;
    return lastSeat !== undefined && nameKey(name) !== '' && this.#seat === seats.length ? seats[lastSeat] : null;
  }

  type(name: string): void {
    this.#change({ name });
  }

  /** Puts the name that is typed on a seat. */
  sit(seat: number = this.#seat): void {
    const seats = [...this.pupils.seats];
    seats[seat] = this.pupils.name.trim();
    this.#change({ seats, lastSeat: seat });
  }

  /** Work done before any name was typed belongs to the first name, and not to the next pupil's. */
  claimNameless(): void {
    if (this.pupils.seats[this.#seat] === '') this.sit();
  }

  correctName(): void {
    this.sit(this.pupils.lastSeat);
  }

  passOn(): void {
    this.claimNameless();
    this.#change({ name: '', lastSeat: undefined });
  }

  #change(change: Partial<Pupils>): void {
    this.register.set('pupils', this.#setKey, { ...this.pupils, ...change });
  }
}
