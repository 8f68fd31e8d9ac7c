// The list of every family's pure manifest, and the ways to look one up.
import type { Family, FamilyWords } from '../core/family';
import type { Language } from '../core/language';
import type { Rule } from '../core/method';
import type { Narrator } from '../core/narrator';
import type { Move, Position, Puzzle } from '../core/puzzle';
import { excerpt, type Fault, fail, type Result } from '../core/result';
import { plainStory, type Story } from '../core/story';
import { tell } from '../i18n/dictionary';
import { faultWordsWith } from '../i18n/faultWords';
import { leap, leapWords } from './leap';
import { pour, pourWords } from './pour';

export const FAMILIES: readonly Family[] = [pour, leap];

/** By the family's name. */
export const FAMILY_WORDS: Readonly<Record<string, FamilyWords>> = { pour: pourWords, leap: leapWords };

export const LONGEST_ID = 1000;

export function familyNamed(name: string): Family | undefined {
  return FAMILIES.find((family) => family.name === name);
}

export function familyOf(puzzle: Pick<Puzzle, 'family'>): Family {
  const family = familyNamed(puzzle.family);
  if (!family) throw new Error(`Not a family: ${puzzle.family}`);
  return family;
}

export function parsePuzzle(id: string): Result<Puzzle> {
  if (id.length > LONGEST_ID) return fail(['idTooLong', LONGEST_ID]);
  const [name, ...fields] = id.split('_');
  const family = familyNamed(name);
  if (!family) return fail(['unknownFamily', excerpt(name), FAMILIES.map((known) => known.name).join(', ')]);
  return family.parse(fields);
}

/** For ids that the program itself wrote or has checked. */
export function puzzleOf(id: string): Puzzle {
  const parsed = parsePuzzle(id);
  if (!parsed.ok) throw new Error(`Not a puzzle: ${id}`);
  return parsed.value;
}

export function narratorFor(puzzle: Puzzle, language: Language): Narrator {
  return FAMILY_WORDS[puzzle.family].narrator(puzzle, language);
}

/** Any legal moves can be told, but only a win has stages and reasons. */
export function storyOf(puzzle: Puzzle, moves: readonly Move[], from: Position = puzzle.start): Story {
  const end = moves.reduce((position, move) => puzzle.apply(position, move), from);
  const wins = moves.length > 0 && puzzle.isGoal(end);
  return (wins && FAMILY_WORDS[puzzle.family].story?.(puzzle, moves, from)) || plainStory(moves);
}

/** The message for a fault that was found in this id, however broken it is, or in a route for its puzzle. */
export function wordFault(id: string, fault: Fault, language: Language): string {
  const family = familyNamed(id.split('_')[0]);
  const words = faultWordsWith(family && FAMILY_WORDS[family.name].faults, language);
  // The compiler has checked that some dictionary words each fault, and a family reports only its own or shared ones.
  return tell(words, fault as never);
}

export function rulesOf(puzzle: Puzzle): Rule[] {
  return familyOf(puzzle).rules?.(puzzle) ?? [];
}
