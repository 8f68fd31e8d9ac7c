import { examine, readPuzzle } from './examine';
import type * as Promised from './types';

export const parsePuzzle: typeof Promised.parsePuzzle = (id) => {
  const puzzle = readPuzzle(id);
  return 'error' in puzzle ? puzzle : { id: puzzle.id, family: puzzle.family, start: puzzle.format(puzzle.start) };
};

export const solve: typeof Promised.solve = (id) => examine(typeof id === 'object' ? id?.id : id).result;
