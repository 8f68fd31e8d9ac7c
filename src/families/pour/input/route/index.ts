import type { Reader } from '../../../../core/route/reading';
import type { PourPuzzle } from '../../rules/puzzle';
import { pourMoveReadings } from './moves';
import { pourTableReadings } from './tables';

const reader: Reader<PourPuzzle> = {
  *readings(puzzle, lines) {
    yield* pourTableReadings(puzzle, lines);
    yield* pourMoveReadings(puzzle, lines);
  },
};

export default reader;
