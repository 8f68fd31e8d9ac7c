import type { Reader } from '../../../../core/route/reading';
import type { LeapPuzzle } from '../../rules/puzzle';
import { leapBoardReadings } from './boards';
import { leapMoveReadings } from './moves';

const reader: Reader<LeapPuzzle> = {
  *readings(puzzle, lines) {
    yield* leapBoardReadings(puzzle, lines);
    yield* leapMoveReadings(puzzle, lines);
  },
};

export default reader;
