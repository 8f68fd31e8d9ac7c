// A class's hand-ins for one set, added up pupil by pupil. A name is not a pupil: hand-ins share a row only if they
// have one sender, or if the teacher has joined their senders.
import { nameKey } from '../../../core/names';
import { sum } from '../../../core/numbers';
import type { CheckedHandIn, Mark } from './check';
import { fingerprint } from './envelope';
import type { PuzzleSet } from './set';

/** What one pupil has done in a set, whether it is read from their own save or from their hand-ins. */
export interface PupilWork {
  /** By puzzle id. */
  readonly marks: ReadonlyMap<string, Mark>;
  /** What they last wrote down in each investigation, by its id. */
  readonly rules?: Readonly<Record<string, string>>;
}

export interface Pupil extends PupilWork {
  /** The sender of their first hand-in. No other row has it. */
  readonly id: string;
  /** The name on their latest hand-in, and its time. */
  readonly name: string;
  readonly at: number;
  /** Oldest first. */
  readonly handIns: readonly CheckedHandIn[];
}

export interface SetResults {
  readonly set: PuzzleSet;
  readonly pupils: readonly Pupil[];
  /** The time of the latest hand-in. */
  readonly at: number;
  /** The other rows that may be the same pupil's. */
  namesakesOf(pupil: Pupil): Pupil[];
}

/** Names one pupil's work on a device, under one name. A code without a source may be anyone's, so it stands alone. */
export function senderOf({ source, code, name }: CheckedHandIn): string {
  return fingerprint([source ?? code, nameKey(name)]);
}

export function sendersOf({ handIns }: Pupil): string[] {
  return [...new Set(handIns.map(senderOf))];
}

/** `Map.groupBy` is newer than the oldest browsers that the game supports. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups.values()];
}

/**
 * A source's counts run on from one hand-in to the next, and on to any device that imports the work, so only its
 * highest is added to those of other sources. Among older codes, which name none, a count that falls begins another.
 */
function totalOf(marks: readonly Mark[], what: 'helps' | 'restarts'): number {
  const highest = groupBy(marks, ({ source }) => source).flatMap((own) => {
    const counts = own.map((mark) => mark[what]);
    return own[0].source ? Math.max(...counts) : counts.filter((count, index) => count > (counts[index + 1] ?? 0));
  });
  return sum(highest);
}

/** One pupil's marks for one puzzle, oldest first, as one: the shortest win, or else the latest game. */
function bestOf(marks: readonly Mark[]): Mark {
  const [win] = marks
    .filter(({ isSolved }) => isSolved)
    .sort((one, other) => one.moves.length - other.moves.length || Number(one.isHelped) - Number(other.isHelped));
  return {
    ...(win ?? marks.findLast(({ route }) => route !== '') ?? marks[0]),
    games: marks.flatMap(({ games }) => games),
    helps: totalOf(marks, 'helps'),
    restarts: totalOf(marks, 'restarts'),
    // A later prediction of the same case was made after seeing it played.
    guess: marks.find(({ guess }) => guess !== undefined)?.guess,
  };
}

/** Adds up hand-ins, oldest first. */
export function pupilOf(handIns: readonly CheckedHandIn[]): Pupil {
  const allMarks = handIns.flatMap(({ marks }) => marks);
  const byPuzzle = groupBy(allMarks, ({ puzzle }) => puzzle.id);
  const { name, at } = handIns[handIns.length - 1];
  return {
    id: senderOf(handIns[0]),
    name,
    at,
    handIns,
    marks: new Map(byPuzzle.map((marks) => [marks[0].puzzle.id, bestOf(marks)])),
    rules: Object.fromEntries(handIns.flatMap(({ rules = {} }) => Object.entries(rules))),
  };
}

/** What two rows would have in common if they were one pupil's: a name or, after a renaming, a source. */
function signsOf({ handIns }: Pupil): string[] {
  return [...new Set(handIns.flatMap(({ name, source }) => [`name ${nameKey(name)}`, source ?? []].flat()))];
}

/** `rows` has the row that the teacher has put a sender in, if any. */
export function resultsOf(
  set: PuzzleSet,
  handIns: readonly CheckedHandIn[],
  rows: ReadonlyMap<string, string | null> = new Map(),
): SetResults {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const oldestFirst = handIns.toSorted((one, other) => one.at - other.at);
  const pupils = groupBy(oldestFirst, (handIn) => rows.get(senderOf(handIn)) ?? senderOf(handIn))
    .map(pupilOf)
    .sort((one, other) => compare(nameKey(one.name), nameKey(other.name)));
  const signs = pupils.flatMap((pupil) => signsOf(pupil).map((sign) => ({ sign, pupil })));
  const bySign = new Map(groupBy(signs, ({ sign }) => sign).map((group) => [group[0].sign, group]));
  function namesakesOf(pupil: Pupil): Pupil[] {
    const sharers = signsOf(pupil).flatMap((sign) => bySign.get(sign)?.map((one) => one.pupil) ?? []);
    return [...new Set(sharers)].filter((other) => other !== pupil);
  }
  return { set, pupils, at: oldestFirst[oldestFirst.length - 1].at, namesakesOf };
}
