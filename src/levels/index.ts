import type { Chapter, Level } from '../core/level';
import { LONGER_ROWS } from '../families/leap/levels/longerRows';
import { NEW_RULES } from '../families/leap/levels/newRules';
import { RINGS } from '../families/leap/levels/rings';
import { SQUARE_PONDS } from '../families/leap/levels/squarePonds';
import { THE_POND } from '../families/leap/levels/thePond';
import { FAIR_SHARES } from '../families/pour/levels/fairShares';
import { FIRST_POURS } from '../families/pour/levels/firstPours';
import { OLD_BOOKS } from '../families/pour/levels/oldBooks';
import { THE_CYCLE } from '../families/pour/levels/theCycle';
import { THE_TAP } from '../families/pour/levels/theTap';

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
