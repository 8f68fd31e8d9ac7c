// The list of every family's lazy manifest. It stands apart from the pure list to keep React out of the worker.
import type { Family } from '../core/family';
import type { FamilyUi } from '../ui/familyUi';
import { FAMILIES } from '.';
import { leap } from './leap/ui';
import { pour } from './pour/ui';

/** By the family's name. */
export const FAMILY_UI: Readonly<Record<string, FamilyUi>> = { pour, leap };

/** The families that have one of the optional parts. */
export function familiesWith(part: keyof FamilyUi): Family[] {
  return FAMILIES.filter(({ name }) => FAMILY_UI[name][part]);
}
