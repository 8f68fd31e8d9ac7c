import type { Family } from '../core/family';
import type { Reader } from '../core/reading';
import { leapBoardReadings } from './leap/route/boards';
import { leapMoveReadings } from './leap/route/moves';
import type { LeapPuzzle } from './leap/rules';
import { pourMoveReadings } from './pour/route/moves';
import { pourTableReadings } from './pour/route/tables';
import type { PourPuzzle } from './pour/rules';

const pour: Reader<PourPuzzle> = {
  *readings(puzzle, lines) {
    yield* pourTableReadings(puzzle, lines);
    yield* pourMoveReadings(puzzle, lines);
  },
};

const leap: Reader<LeapPuzzle> = {
  *readings(puzzle, lines) {
    yield* leapBoardReadings(puzzle, lines);
    yield* leapMoveReadings(puzzle, lines);
  },
};

export const READERS: Readonly<Record<Family, Reader>> = { pour, leap };
