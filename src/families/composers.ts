import type { Family } from '../core/family';
import type { Composer } from '../core/recipe';
import { leapComposer } from './leap/levels/recipes';
import { pourComposer } from './pour/levels/recipes';

export const COMPOSERS: Readonly<Record<Family, Composer>> = {
  pour: pourComposer,
  leap: leapComposer,
};
