import type { Composer } from '../core/composer';
import type { Family } from '../core/family';
import { leapComposer } from './leap/composer';
import { pourComposer } from './pour/composer';

export const COMPOSERS: Readonly<Record<Family, Composer>> = {
  pour: pourComposer,
  leap: leapComposer,
};
