import type { Family } from '../core/family';
import type { Method, Methods, Rule } from '../core/method';
import type { Puzzle } from '../core/puzzle';
import * as row from './leap/methods/row';
import * as cycle from './pour/methods/cycle';

const METHODS: Readonly<Record<Family, Methods>> = {
  pour: { rules: cycle.cyclesOf, methodOf: cycle.methodOf },
  leap: { rules: row.rulesOf, methodOf: row.methodOf },
};

export function rulesOf(puzzle: Puzzle): Rule[] {
  return METHODS[puzzle.family].rules(puzzle);
}

/** Null where only a search is known. */
export function methodOf(puzzle: Puzzle): Method | null {
  return METHODS[puzzle.family].methodOf(puzzle);
}
