import { FAIR_SHARES } from './chapters/fairShares';
import { FIRST_POURS } from './chapters/firstPours';
import { LONGER_ROWS } from './chapters/longerRows';
import { NEW_RULES } from './chapters/newRules';
import { OLD_BOOKS } from './chapters/oldBooks';
import { RINGS } from './chapters/rings';
import { SQUARE_PONDS } from './chapters/squarePonds';
import { THE_CYCLE } from './chapters/theCycle';
import { THE_POND } from './chapters/thePond';
import { THE_TAP } from './chapters/theTap';
import type { Chapter, Level } from './level';

/** The families take turns, and each one's chapters get harder. */
export const CHAPTERS: readonly Chapter[] = [
  FIRST_POURS,
  THE_POND,
  THE_TAP,
  NEW_RULES,
  THE_CYCLE,
  RINGS,
  FAIR_SHARES,
  LONGER_ROWS,
  OLD_BOOKS,
  SQUARE_PONDS,
];

export const LEVELS: readonly Level[] = CHAPTERS.flatMap((chapter) => chapter.levels);

const HEADLINE_IDS = ['pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0', 'leap_AAAoBBB_BBBoAAA'];

export const HEADLINES: readonly Level[] = HEADLINE_IDS.flatMap((id) => levelOf(id) ?? []);

export function levelOf(id: string): Level | undefined {
  return LEVELS.find((level) => level.id === id);
}

export function levelAfter(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}
