import { LONGEST_NAME, nameKey } from '../core/names';
import type { Entries } from './format';
import type { Save } from './save';

/** Someone who has worked on a set on this device. */
export interface Member {
  /** Names their save here. It never passes to anyone else. */
  readonly number: number;
  /** Empty for work that version 2 took without a name. */
  readonly name: string;
  /** Tells their work from a namesake's, and travels with it in hand-ins and exports. Version 2 had none. */
  readonly source?: string;
  readonly at: number;
}

/** Numbers are drawn, not counted, because tabs that enrol at the same instant cannot see each other's pupils. */
function drawNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The pupils of a list, in which versions 2 and 3 kept them. */
function membersOf({ seats, device, name = '' }: Entries['pupils']): Member[] {
  // Version 2 showed nameless work under a new name as soon as that was typed, and listed the name only later.
  const isNew = !seats.some((known) => known !== null && nameKey(known) === nameKey(name));
  const names = isNew && seats.includes('') ? seats.with(seats.indexOf(''), name.trim()) : seats;
  return names.flatMap((known, number) =>
    known === null ? [] : { number, name: known, source: device && `${device}${number}`, at: number },
  );
}

/** An import, or two tabs at once, can bring namesakes together. The later ones are shown with a number. */
function toldApart(members: readonly Member[]): Member[] {
  const taken = new Set<string>();
  return members.map((member) => {
    let { name } = member;
    for (let copy = 2; taken.has(nameKey(name)); copy++) {
      const mark = ` (${copy})`;
      name = member.name.slice(0, LONGEST_NAME - mark.length) + mark;
    }
    taken.add(nameKey(name));
    return { ...member, name };
  });
}

/** The pupils who have worked on one set on this device. Each has a save, which stays theirs under any name. */
export class Roster {
  readonly #progress: Save;
  readonly #setKey: string;
  /** The save that holds every set's names. */
  readonly lists: Save;

  constructor(progress: Save, setKey: string) {
    this.#progress = progress;
    this.#setKey = setKey;
    this.lists = progress.within('pupils');
  }

  static allIn(progress: Save): Map<string, Roster> {
    const lists = progress.within('pupils');
    const setKeys = [...lists.names('pupils'), ...lists.names('pupil').map((name) => name.split('-')[0])];
    return new Map(setKeys.map((setKey) => [setKey, new Roster(progress, setKey)]));
  }

  /** The earliest first, each with a name of their own. */
  get members(): Member[] {
    const list = this.lists.get('pupils', this.#setKey);
    const byNumber = new Map([...(list ? membersOf(list) : []), ...this.#entered()].map((one) => [one.number, one]));
    return toldApart([...byNumber.values()].sort((one, other) => one.at - other.at || one.number - other.number));
  }

  /** Version 2 kept one name for all tabs. The set opens under it until someone enrols. */
  get lastName(): string {
    return (this.#entered().length === 0 && this.lists.get('pupils', this.#setKey)?.name) || '';
  }

  numbered(number: number): Member | undefined {
    return this.members.find((member) => member.number === number);
  }

  named(name: string): Member | undefined {
    return this.members.find((member) => nameKey(member.name) === nameKey(name));
  }

  /** The pupil with this name, who is added if they are new. */
  enrol(name: string): Member {
    const known = this.named(name);
    return known?.source ? known : this.#enter(known ?? { name });
  }

  /** The pupil that work from another device belongs to: its source decides, and a name only where no work can mix. */
  admit(name: string, source: string): Member {
    const namesake = this.named(name);
    const idle = namesake && this.workOf(namesake.number).entries().length === 0 ? namesake : { name };
    return this.members.find((member) => member.source === source) ?? this.#enter({ ...idle, source });
  }

  rename(number: number, name: string): void {
    this.#enter({ ...this.numbered(number), number, name });
  }

  workOf(number: number): Save {
    return this.#progress.within(`${this.#setKey}-${number}`);
  }

  /** Deletes the pupil's name and work. Returns a function that brings both back. */
  remove(member: Member): () => void {
    const work = this.workOf(member.number);
    const restoreWork = work.remove(work.entries());
    this.lists.set('pupil', `${this.#setKey}-${member.number}`, undefined);
    const list = this.lists.get('pupils', this.#setKey);
    if (list) {
      const others = membersOf(list).filter(({ number }) => number !== member.number);
      const seats = list.seats.map((_, seat) => others.find(({ number }) => number === seat)?.name ?? null);
      this.lists.set('pupils', this.#setKey, { seats, device: list.device });
    }
    return () => {
      this.#enter(member);
      restoreWork();
    };
  }

  #entered(): Member[] {
    return this.lists.names('pupil').flatMap((name) => {
      const [setKey, number] = name.split('-');
      const entry = setKey === this.#setKey && this.lists.get('pupil', name);
      return entry ? { ...entry, number: Number(number) } : [];
    });
  }

  #enter(member: Partial<Member> & Pick<Member, 'name'>): Member {
    // An import adds several pupils within one millisecond, and they keep their order.
    const next = Math.max(Date.now(), ...this.#entered().map(({ at }) => at + 1));
    const { number = drawNumber(), source = drawNumber().toString(36), at = next } = member;
    const entry = { name: member.name.trim(), source, at };
    this.lists.set('pupil', `${this.#setKey}-${number}`, entry);
    return { ...entry, number };
  }
}
