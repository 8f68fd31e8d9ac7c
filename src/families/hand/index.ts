// An example to copy: a family with only the compulsory parts. It is in neither list, so the game does not ship it.
import type { Family, FamilyWords } from '../../core/family';
import { fail, ok } from '../../core/result';
import { handPuzzle } from './rules/puzzle';
import { NARRATOR } from './words/narrator';

export const hand: Family = {
  name: 'hand',
  parse: ([start = '']) => (/^\d-\d$/.test(start) ? ok(handPuzzle(start.split('-').map(Number))) : fail(['noStart'])),
};

export const handWords: FamilyWords = {
  title: { en: 'Hands', ja: '両手', zh: '双手' },
  narrator: () => NARRATOR,
};
