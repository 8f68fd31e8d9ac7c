import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/result';
import { parsePuzzle } from '../../../families';
import { topicOf } from '../../../families/topics';
import { type EnvelopeFault, fingerprint, pack, unpack } from './envelope';

export const MOST_ITEMS = 30;
export const LONGEST_TITLE = 80;
export const LONGEST_NOTE = 300;

const NEWEST_VERSION = 2;

export interface PuzzleSet {
  readonly title: string;
  readonly note: string;
  readonly allowsHelp: boolean;
  readonly showsBest: boolean;
  /** Canonical ids of puzzles and investigations, each once. */
  readonly items: readonly string[];
  /** When a ready lesson was taken up. It makes each use a set of its own, with its own grid. */
  readonly madeAt?: number;
}

export type CodeFault = EnvelopeFault | 'newer';

function isItem(id: string): boolean {
  const puzzle = parsePuzzle(id);
  return puzzle.ok ? puzzle.value.id === id : topicOf(id) !== undefined;
}

/** A set travels as a list, which makes a smaller QR code than an object would. */
export const setSchema = v.pipe(
  v.strictTuple([
    v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
    v.pipe(v.string(), v.maxLength(LONGEST_NOTE)),
    v.boolean(),
    v.boolean(),
    v.pipe(
      v.array(v.string()),
      v.minLength(1),
      v.maxLength(MOST_ITEMS),
      v.check((items) => new Set(items).size === items.length && items.every(isItem)),
    ),
    v.optional(v.number()),
  ]),
  v.transform(
    ([title, note, allowsHelp, showsBest, items, madeAt]): PuzzleSet => ({
      title,
      note,
      allowsHelp,
      showsBest,
      items,
      madeAt,
    }),
  ),
);

export function asList({ title, note, allowsHelp, showsBest, items, madeAt }: PuzzleSet): unknown[] {
  return [title, note, allowsHelp, showsBest, items, madeAt].filter((field) => field !== undefined);
}

/** The oldest version that can hold the set, so that earlier releases open all that they can. */
export function versionOf({ madeAt }: PuzzleSet): 1 | 2 {
  return madeAt === undefined ? 1 : 2;
}

/** The set's own puzzles, and every case of its investigations. */
export function puzzleIdsOf(set: Pick<PuzzleSet, 'items'>): string[] {
  return [...new Set(set.items.flatMap((item) => topicOf(item)?.cases.map(({ id }) => id) ?? item))];
}

/** Names a set in a save. */
export function keyOf(set: PuzzleSet): string {
  return fingerprint(asList(set));
}

/** What follows `#/set/`. */
export function writeSet(set: PuzzleSet): string {
  return `${versionOf(set)}-${pack(asList(set))}`;
}

export function readSet(code: string): Result<PuzzleSet, CodeFault> {
  // The full stop of a sentence often ends up in a link.
  const [, version, letters] = /^([1-9]\d*)-([a-z\d]*)[^a-z\d]*$/i.exec(code) ?? [];
  if (!version) return fail('damaged');
  if (Number(version) > NEWEST_VERSION) return fail('newer');
  const unpacked = unpack(letters);
  if (!unpacked.ok) return unpacked;
  const parsed = v.safeParse(setSchema, unpacked.value);
  return parsed.success ? ok(parsed.output) : fail('damaged');
}
