import type { Family } from '../core/family';
import type { Puzzle } from '../core/puzzle';
import type { StateSpace } from '../core/space';
import { leapSpace } from './leap/search/space';
import { pourSpace } from './pour/search/space';

interface Indexing<Own extends Puzzle = Puzzle> {
  space(puzzle: Own): StateSpace | null;
}

/** Apart from the engines, since a first hint needs this and nothing else of them. */
const INDEXINGS: Readonly<Record<Family, Indexing>> = { pour: { space: pourSpace }, leap: { space: leapSpace } };

/** Null where indexes would pass 2^53. */
export function spaceOf(puzzle: Puzzle): StateSpace | null {
  return INDEXINGS[puzzle.family].space(puzzle);
}
