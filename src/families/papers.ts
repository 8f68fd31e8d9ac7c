import type { Family } from '../core/family';
import type { FamilyPaper } from '../ui/paper';
import { leapPaper } from './leap/worksheet';
import { pourPaper } from './pour/worksheet';

/** Apart from `views.ts`, since only a worksheet needs them. */
export const PAPERS: Readonly<Record<Family, FamilyPaper>> = { pour: pourPaper, leap: leapPaper };
