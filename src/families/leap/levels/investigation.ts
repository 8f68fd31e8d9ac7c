import type { Investigation } from '../../../core/investigation';
import type { LeapPuzzle } from '../rules/puzzle';
import { FROGS_WORDS } from '../words/investigationWords';

/** White and black frogs in a row, with one empty pad between them. */
export const frogsInARow: Investigation<LeapPuzzle> = {
  id: 'leap_investigation',
  words: FROGS_WORDS,
  most: 12,
  idOf(sizes) {
    const [whites, blacks] = ['A'.repeat(sizes[0]), 'B'.repeat(sizes[1])];
    return `leap_${whites}o${blacks}_${blacks}o${whites}`;
  },
  tally(puzzle, moves) {
    const jumps = moves.filter((move) => puzzle.hopBetween(move)?.over.length).length;
    return [moves.length - jumps, jumps];
  },
  shortest: ([whites, blacks]) => [whites + blacks, whites * blacks],
};
