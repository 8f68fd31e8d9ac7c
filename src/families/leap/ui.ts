import type { FamilyUi } from '../../ui/familyUi';
import { lazily } from '../../ui/lazily';
import { LONGER_ROWS } from './levels/longerRows';
import { NEW_RULES } from './levels/newRules';
import { RINGS } from './levels/rings';
import { SQUARE_PONDS } from './levels/squarePonds';
import { THE_POND } from './levels/thePond';

export const leap: FamilyUi = {
  board: lazily(() => import('./board')),
  editor: lazily(() => import('./editor')),
  lessons: lazily(() => import('./lessons')),
  worksheet: lazily(() => import('./worksheet')),
  settings: lazily(() => import('./settings').catch(() => ({ default: {} }))),
  chapters: [THE_POND, NEW_RULES, RINGS, LONGER_ROWS, SQUARE_PONDS],
  readySet: ['leap_AoB_BoA', 'leap_AAoB_BoAA', 'leap_AAoBB_BBoAA', 'leap_AAAoBBB_BBBoAAA', 'leap_investigation'],
  lessonPlan: lazily(() => import('./worksheet/lessonPlan')),
};
