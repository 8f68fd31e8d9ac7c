import * as v from 'valibot';
import { LONGEST_NAME } from '../../../core/names';
import { fail, ok, type Result } from '../../../core/result';
import { plainText } from '../../../core/text';
import { pack, spell, unpack, unspell } from './envelope';
import { asList, type CodeFault, setSchema, versionOf } from './set';

export const LONGEST_RULE = 300;
export const MOST_TRIES = 3;

/** How a code begins, by the version of its set. */
const MARKS = { 1: 'PL1', 2: 'PL11' };
const LATEST_DATE = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What a pupil did with one puzzle. Moves are written as in a link. */
const workSchema = v.object({
  /** Their best win or, without one, their latest game. */
  route: v.string(),
  /** The openings of games that they gave up. In a puzzle where every win is shortest, only these hold mistakes. */
  tries: v.pipe(v.array(v.string()), v.maxLength(MOST_TRIES)),
  restarts: count,
  helps: count,
  /** Set where help was taken with the puzzle, but not in the route's own game. */
  isOwn: v.optional(v.boolean()),
  /** The moves that they predicted, in an investigation. */
  guess: v.optional(count),
});

const handInSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME), v.regex(/\S/)),
  /** Milliseconds since 1970, by the pupil's clock. */
  at: v.pipe(count, v.maxValue(LATEST_DATE)),
  set: setSchema,
  /** By puzzle id. One that was not tried is left out. */
  works: v.record(v.string(), workSchema),
  /** The rule that they wrote down, by the investigation's id. */
  rules: v.optional(v.record(v.string(), v.pipe(v.string(), v.maxLength(LONGEST_RULE)))),
  /** Tells the pupil's work from a namesake's. Counts of help and restarts from different sources add up. */
  source: v.optional(v.string()),
});

export type Work = v.InferOutput<typeof workSchema>;
export type HandIn = v.InferOutput<typeof handInSchema>;

/** `PL1-NAME-BODY-END`. The name stands apart too, so that a code whose body is damaged still says whose it is. */
export function writeHandIn(handIn: HandIn): string {
  return `${MARKS[versionOf(handIn.set)]}-${spell(handIn.name)}-${pack({ ...handIn, set: asList(handIn.set) })}-END`;
}

export function ownerOf(code: string): string | null {
  const [, name, body] = code.split('-');
  return body === undefined ? null : unspell(name);
}

export function readHandIn(code: string): Result<HandIn, CodeFault> {
  const [mark, name, body = '', end] = code.split('-');
  if (/^PL1\d+$/.test(mark) && mark !== MARKS[2]) return fail('newer');
  const unpacked = unpack(body);
  if (!unpacked.ok) return unpacked;
  const parsed = v.safeParse(handInSchema, unpacked.value);
  const isWhole =
    parsed.success &&
    mark === MARKS[versionOf(parsed.output.set)] &&
    end === 'END' &&
    spell(parsed.output.name) === name;
  return isWhole ? ok(parsed.output) : fail('damaged');
}

/** Every code in a text, whole or not, however mail has wrapped and quoted it. */
export function findCodes(text: string): string[] {
  const unwrapped = plainText(text)
    .toUpperCase()
    .replace(/=\n|[\s>|]/g, '');
  // Base 32 has no 1, so `PL1` is never part of a name or a body. Later versions are PL11, PL12 and so on.
  const pieces = unwrapped.split(/(?=PL1\d*-)|(?<=[A-Z2-7]{40}-END)/);
  return pieces.flatMap((piece) => {
    if (/^PL1\d*-/.test(piece)) return /^[A-Z\d-]*/.exec(piece) ?? [];
    // What ends like a code without beginning like one has lost its head.
    return /[A-Z2-7]{40}-END$/.test(piece.slice(-44)) ? piece.slice(-44) : [];
  });
}
