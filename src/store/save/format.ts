import * as v from 'valibot';
import { parseMoves } from '../../core/moves';
import { MOST_STARS } from '../../core/score';
import { parsePuzzle } from '../../families';
import { LANGUAGES } from '../../i18n/language';

export const SAVE_VERSION = 1;

export const THEMES = ['system', 'light', 'dark'] as const;
export const MOTIONS = ['slow', 'normal', 'fast', 'off'] as const;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const attempt = v.object({ moves: v.string(), cursor: count, standing: v.picklist(['own', 'helped']) });

const SETTINGS = {
  language: v.picklist(LANGUAGES),
  theme: v.picklist(THEMES),
  motion: v.picklist(MOTIONS),
  sound: v.boolean(),
  coach: v.boolean(),
  shortcuts: v.boolean(),
};

/** The kinds of entry that are named by a puzzle's id. `at` is in milliseconds since 1970. */
const BY_PUZZLE = {
  game: v.object({
    ...attempt.entries,
    earlier: v.array(attempt),
    later: v.array(v.object({ ...attempt.entries, from: count })),
    at: count,
  }),
  best: v.object({ moves: count, stars: v.pipe(count, v.maxValue(MOST_STARS)) }),
  own: v.object({ at: count }),
  daily: v.object({ date: v.pipe(v.string(), v.isoDate()) }),
};

export type Settings = { [Name in keyof typeof SETTINGS]: v.InferOutput<(typeof SETTINGS)[Name]> };
export type SavedAttempt = v.InferOutput<typeof attempt>;
export type SavedGame = v.InferOutput<typeof BY_PUZZLE.game>;

/** A save is many small entries, each under a key `kind:name`, so that harm to one spares the rest. */
export type Save = {
  readonly [Kind in keyof typeof BY_PUZZLE]: Readonly<Partial<Record<string, v.InferOutput<(typeof BY_PUZZLE)[Kind]>>>>;
} & { readonly setting: Readonly<Partial<Settings>> };

export const EMPTY_SAVE: Save = { game: {}, best: {}, own: {}, daily: {}, setting: {} };

export interface Address {
  readonly kind: keyof Save;
  readonly name: string;
}

export function keyOf({ kind, name }: Address): string {
  return `${kind}:${name}`;
}

/** Null for a key that is none of this version's. */
export function addressOf(key: string): Address | null {
  const [, kind = '', name = ''] = /^(\w+):(.*)$/s.exec(key) ?? [];
  const isKnown = kind === 'setting' ? Object.hasOwn(SETTINGS, name) : Object.hasOwn(BY_PUZZLE, kind);
  return isKnown ? { kind: kind as keyof Save, name } : null;
}

/** The entry's value if it is sound, else undefined. A game is sound only if its moves are legal. */
export function checkEntry({ kind, name }: Address, value: unknown): unknown {
  const parsed = v.safeParse(kind === 'setting' ? SETTINGS[name as keyof Settings] : BY_PUZZLE[kind], value);
  if (!parsed.success) return undefined;
  if (kind === 'setting') return parsed.output;
  const puzzle = parsePuzzle(name);
  if (!puzzle.ok || puzzle.value.id !== name) return undefined;
  const isLegal = (saved: SavedAttempt): boolean => {
    const { moves, rejected } = parseMoves(puzzle.value, saved.moves);
    return rejected === null && saved.cursor <= moves.length;
  };
  if (kind === 'game' && v.is(BY_PUZZLE.game, value) && ![value, ...value.earlier, ...value.later].every(isLegal))
    return undefined;
  return parsed.output;
}
