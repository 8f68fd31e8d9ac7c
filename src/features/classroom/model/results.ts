// A class's hand-ins for one set, added up pupil by pupil.
import { nameKey } from '../../../core/names';
import { sum } from '../../../core/numbers';
import type { CheckedHandIn, Mark } from './check';
import type { PuzzleSet } from './set';

/** What one pupil has done in a set, whether it is read from their own save or from their hand-ins. */
export interface PupilWork {
  /** By puzzle id. */
  readonly marks: ReadonlyMap<string, Mark>;
  /** What they last wrote down in each investigation, by its id. */
  readonly rules?: Readonly<Record<string, string>>;
}

export interface Pupil extends PupilWork {
  readonly name: string;
  /** Oldest first. */
  readonly handIns: readonly CheckedHandIn[];
}

export interface SetResults {
  readonly set: PuzzleSet;
  readonly pupils: readonly Pupil[];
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
 * A device's counts run on from one hand-in to the next, so only its last one is added to those of other devices.
 * Older codes name no device. Among them, a count that falls shows that the pupil has moved to another.
 */
function totalOf(marks: readonly Mark[], what: 'helps' | 'restarts'): number {
  const devices = groupBy(marks, ({ source }) => source).map((own) => own.map((mark) => mark[what]));
  return sum(devices.flatMap((counts) => counts.filter((count, index) => count > (counts[index + 1] ?? 0))));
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

function pupilOf(handIns: readonly CheckedHandIn[]): Pupil {
  const allMarks = handIns.flatMap(({ marks }) => marks);
  const byPuzzle = groupBy(allMarks, ({ puzzle }) => puzzle.id);
  return {
    name: handIns[handIns.length - 1].name,
    handIns,
    marks: new Map(byPuzzle.map((marks) => [marks[0].puzzle.id, bestOf(marks)])),
    rules: Object.fromEntries(handIns.flatMap(({ rules = {} }) => Object.entries(rules))),
  };
}

export function resultsOf(set: PuzzleSet, handIns: readonly CheckedHandIn[]): SetResults {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const oldestFirst = handIns.toSorted((one, other) => one.at - other.at);
  const pupils = groupBy(oldestFirst, ({ name }) => nameKey(name)).map(pupilOf);
  return { set, pupils: pupils.sort((one, other) => compare(one.name, other.name)) };
}
