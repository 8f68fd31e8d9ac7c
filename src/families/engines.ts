import type { Engine } from '../core/engine';
import type { Family } from '../core/family';
import { leapEngine } from './leap/engine';
import { pourEngine } from './pour/engine';

const ENGINES: Readonly<Record<Family, Engine>> = {
  pour: pourEngine,
  leap: leapEngine,
};

export function engineFor(family: Family): Engine {
  return ENGINES[family];
}
