import type { FamilyUi } from '../../ui/familyUi';
import { lazily } from '../../ui/lazily';
import { FAIR_SHARES } from './levels/fairShares';
import { FIRST_POURS } from './levels/firstPours';
import { OLD_BOOKS } from './levels/oldBooks';
import { THE_CYCLE } from './levels/theCycle';
import { THE_TAP } from './levels/theTap';

export const pour: FamilyUi = {
  board: lazily(() => import('./board')),
  editor: lazily(() => import('./editor')),
  lessons: lazily(() => import('./lessons')),
  worksheet: lazily(() => import('./worksheet')),
  settings: lazily(() => import('./settings').catch(() => ({ default: {} }))),
  chapters: [FIRST_POURS, THE_TAP, THE_CYCLE, FAIR_SHARES, OLD_BOOKS],
  readySet: [
    'pour_5-3-2_5-0-0_2-1-2',
    'pour_4-3-1_4-0-0_2-2-0',
    'pour_8-5-3_8-0-0_any-1',
    'pour_8-5-3_8-0-0_4-4-0',
    'pour_10-7-3_10-0-0_5-5-0',
  ],
  lessonPlan: lazily(() => import('./worksheet/lessonPlan')),
};
