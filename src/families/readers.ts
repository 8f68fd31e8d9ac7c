import type { Family } from '../core/family';
import type { Reader } from '../core/route/reading';
import { leapBoardReadings } from './leap/input/route/boards';
import { leapMoveReadings } from './leap/input/route/moves';
import type { LeapPuzzle } from './leap/rules/puzzle';
import { pourMoveReadings } from './pour/input/route/moves';
import { pourTableReadings } from './pour/input/route/tables';
import type { PourPuzzle } from './pour/rules/puzzle';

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
