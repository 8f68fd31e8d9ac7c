import { examine, readPuzzle } from './examine';
import type * as Promised from './types';

export const parsePuzzle: typeof Promised.parsePuzzle = (id) => {
  const puzzle = readPuzzle(id);
  if ('error' in puzzle) return puzzle;
  return {
    id: puzzle.id,
    family: puzzle.family as Promised.ParsedPuzzle['family'],
    start: puzzle.format(puzzle.start),
  };
};

export const solve: typeof Promised.solve = (id) => examine(typeof id === 'object' ? id?.id : id).result;
