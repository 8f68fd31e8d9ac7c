import * as v from 'valibot';
import { LANGUAGES } from '../core/language';
import { parseMoves, positionAfter } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { MOST_STARS } from '../core/score';
import { parsePuzzle } from '../families';

/**
 * Older versions are read by the same schemas. Version 1's best scores have no route, and its `later` games have a
 * field `from`, which is dropped. `Roster` reads the lists of pupils. A new kind of entry needs no new version,
 * since older releases pass over it, and their open tabs can then go on saving.
 */
export const SAVE_VERSION = 3;

export const THEMES = ['system', 'light', 'dark'] as const;
export const MOTIONS = ['slow', 'normal', 'fast', 'off'] as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const stars = v.pipe(count, v.maxValue(MOST_STARS));
const standing = v.picklist(['own', 'helped']);
const game = v.object({ moves: v.string(), cursor: count, standing });
const date = v.pipe(v.string(), v.isoDate());
const tally = { helps: count, restarts: count };

const SETTINGS = {
  language: v.picklist(LANGUAGES),
  theme: v.picklist(THEMES),
  motion: v.picklist(MOTIONS),
  sound: v.boolean(),
  shortcuts: v.boolean(),
  /** A picture of the player's path stands beside the board, where the puzzle has one. */
  sketch: v.boolean(),
  /** The player has answered the offer to keep a copy of their progress. */
  safekeeping: v.boolean(),
  /** The player has been offered sound, at a first win. */
  soundOffered: v.boolean(),
  /** Nothing reads these two. Earlier releases stored them, and their files must import without complaint. */
  coach: v.boolean(),
  helpExplained: v.boolean(),
};

/** The kinds of entry that are named by a puzzle's id. `at` is in milliseconds since 1970. */
const BY_PUZZLE = {
  game: v.object({ ...game.entries, earlier: v.array(game), later: v.array(game), at: count }),
  best: v.object({ moves: count, stars, route: v.optional(v.string()), standing: v.optional(standing) }),
  /** Help and restarts in all of a puzzle's games, and how they stood at the first win. */
  history: v.object({ ...tally, firstWin: v.optional(v.object({ ...tally, route: v.string(), stars, at: count })) }),
  /** The puzzle has been won in an own game, at any length. */
  unaided: v.object({ at: count }),
  own: v.object({ at: count }),
  /** Written by version 1 alone, whose dates had other puzzles. */
  daily: v.object({ date }),
  /** What a pupil predicted that it would take, in an investigation. */
  guess: v.object({ moves: count, at: count }),
};

/** The kinds that are named by a set's key. */
const BY_SET = {
  /** A teacher's set, as its link holds it. */
  set: v.object({ code: v.string(), at: count }),
  /** A pupil who has used this device for the set. Its name goes on with a dash and their number. */
  pupil: v.object({ name: v.string(), source: v.string(), at: count }),
  /**
   * The same pupils as one list, which earlier releases wrote. `seats` has their names, and `device` tells this list
   * from those on other devices. Only version 2 wrote `name`: what stood in the Name field.
   */
  pupils: v.object({
    seats: v.array(v.nullable(v.string())),
    device: v.optional(v.string()),
    name: v.optional(v.string()),
  }),
  /** A code that a teacher has taken in. Its name goes on, after the set's key and a dash, to tell it from the others. */
  handIn: v.object({ code: v.string(), at: count }),
  /** The row of the grid that a teacher has put one sender's hand-ins in. Its name goes on with a dash and the sender. */
  joined: v.object({ row: v.nullable(v.string()), at: count }),
};

/** The first finished game of a day's puzzle, named by that day's date. */
const day = v.object({ ...tally, route: v.string(), at: count, wonOn: date, isRepeat: v.boolean() });

/** When a day's board was first opened, and the moves made on it before the win. It is named by that day's date. */
const begun = v.object({ at: count, moves: count });

/** A method whose lesson the player has taken, named by that method. */
const learnt = v.object({ at: count });

/** What a pupil has written down in an investigation, named by that investigation's id. */
const rule = v.object({ text: v.string(), at: count });

const ENTRIES = { ...BY_PUZZLE, ...BY_SET, day, begun, learnt, rule };

export type Settings = { [Name in keyof typeof SETTINGS]: v.InferOutput<(typeof SETTINGS)[Name]> };
export type Entries = { [Kind in keyof typeof ENTRIES]: v.InferOutput<(typeof ENTRIES)[Kind]> };
export type SavedGame = v.InferOutput<typeof game>;

/** A save is many small entries, each under a key `kind:name`, so that harm to one spares the rest. */
export type Contents = { [Kind in keyof Entries]: Record<string, Entries[Kind]> } & { setting: Settings };
export type Kind = keyof Contents;

export interface Address {
  readonly kind: Kind;
  readonly name: string;
}

export function keyOf({ kind, name }: Address): string {
  return `${kind}:${name}`;
}

/** Null for a key that is none of this version's. */
export function addressOf(key: string): Address | null {
  const [, kind = '', name = ''] = /^(\w+):(.*)$/s.exec(key) ?? [];
  const isKnown = kind === 'setting' ? Object.hasOwn(SETTINGS, name) : Object.hasOwn(ENTRIES, kind);
  return isKnown ? { kind: kind as Kind, name } : null;
}

function isLegal(puzzle: Puzzle, saved: SavedGame): boolean {
  const { moves, rejected } = parseMoves(puzzle, saved.moves);
  return rejected === null && saved.cursor <= moves.length;
}

/** The number of moves of a route that wins; null for any other. */
export function winsIn(puzzle: Puzzle, route: string): number | null {
  const { moves, rejected } = parseMoves(puzzle, route);
  return rejected === null && puzzle.isGoal(positionAfter(puzzle, moves, moves.length)) ? moves.length : null;
}

/** What the rules ask of an entry, beyond its shape. */
const RULES: { [Of in keyof Entries]?: (puzzle: Puzzle, entry: Entries[Of]) => boolean } = {
  game: (puzzle, entry) => [entry, ...entry.earlier, ...entry.later].every((saved) => isLegal(puzzle, saved)),
  best: (puzzle, { route, moves }) => route === undefined || winsIn(puzzle, route) === moves,
  history: (puzzle, { firstWin }) => !firstWin || winsIn(puzzle, firstWin.route) !== null,
};

function obeysRules<Of extends keyof Entries>(kind: Of, id: string, entry: Entries[Of]): boolean {
  if (!(kind in BY_PUZZLE)) return true;
  const puzzle = parsePuzzle(id);
  return puzzle.ok && puzzle.value.id === id && (RULES[kind]?.(puzzle.value, entry) ?? true);
}

/** The entry's value if it is sound, else undefined. */
export function checkEntry({ kind, name }: Address, value: unknown): unknown {
  if (kind === 'setting') {
    const parsed = v.safeParse(SETTINGS[name as keyof Settings], value);
    return parsed.success ? parsed.output : undefined;
  }
  const parsed = v.safeParse(ENTRIES[kind], value);
  return parsed.success && obeysRules(kind, name, parsed.output) ? parsed.output : undefined;
}
