import type { Family } from '../../../core/family';

/** A first lesson on each family, easiest first. */
export const FIRST_LESSONS: Readonly<Record<Family, readonly string[]>> = {
  pour: [
    'pour_5-3-2_5-0-0_2-1-2',
    'pour_4-3-1_4-0-0_2-2-0',
    'pour_8-5-3_8-0-0_any-1',
    'pour_8-5-3_8-0-0_4-4-0',
    'pour_10-7-3_10-0-0_5-5-0',
  ],
  leap: ['leap_AoB_BoA', 'leap_AAoB_BoAA', 'leap_AAoBB_BBoAA', 'leap_AAAoBBB_BBBoAAA', 'leap_investigation'],
};
