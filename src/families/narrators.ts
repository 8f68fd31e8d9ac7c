import type { Family } from '../core/family';
import type { Narrator } from '../core/narrator';
import type { Puzzle } from '../core/puzzle';
import type { Dictionary } from '../i18n/dictionary';
import type { Language } from '../i18n/language';
import { leapNarrator } from './leap/words/narrator';
import { LEAP_WORDS } from './leap/words/words';
import { pourNarrator } from './pour/words/narrator';
import { POUR_WORDS } from './pour/words/words';

/** A method, so that each family may ask for its own kind of puzzle; the family's name guarantees it. */
interface Entry {
  readonly words: Dictionary<{ readonly family: string }>;
  narrator(puzzle: Puzzle, language: Language): Narrator;
}

const NARRATORS: Readonly<Record<Family, Entry>> = {
  pour: { words: POUR_WORDS, narrator: pourNarrator },
  leap: { words: LEAP_WORDS, narrator: leapNarrator },
};

export function narratorFor(puzzle: Puzzle, language: Language): Narrator {
  return NARRATORS[puzzle.family].narrator(puzzle, language);
}

export function familyName(family: Family, language: Language): string {
  return NARRATORS[family].words[language].family;
}
