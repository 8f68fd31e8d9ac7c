import type { Answer } from '../core/answer';
import type { Language } from '../core/language';
import type { Narrator } from '../core/narrator';
import { dictionary } from './dictionary';
import { counted, figure, sentences } from './phrases';

const WORDS = dictionary({
  en: {
    solvable: (moves: number, solutions: bigint) =>
      `${counted(moves, 'move')} at best, with ${counted(solutions, 'shortest solution')}.`,
    impossible: 'This puzzle is impossible.',
    searched: (positions: number) =>
      `A search of ${counted(positions, 'position')} left no way from the start to the goal.`,
    tooLarge: (moves: number) =>
      `This puzzle is too large to solve: it needs more than ${counted(moves, 'move')}, if it can be done.`,
  },
  ja: {
    solvable: (moves, solutions) => `最少${figure(moves)}手、最短解は${figure(solutions)}通りです。`,
    impossible: 'この問題は解けません。',
    searched: (positions) => `${figure(positions)}局面を調べ尽くしましたが、目標への道はありません。`,
    tooLarge: (moves) => `この問題は大きすぎて解き切れません。${figure(moves)}手以内の解はありません。`,
  },
  zh: {
    solvable: (moves, solutions) => `最少${figure(moves)}步，最短解法有${figure(solutions)}种。`,
    impossible: '这道题无解。',
    searched: (positions) => `搜遍了${figure(positions)}个局面，没有通往目标的路。`,
    tooLarge: (moves) => `这道题太大，算不完。即使有解，也要超过${figure(moves)}步。`,
  },
});

/** `remedy` says what would make an impossible puzzle possible, which tells more than the size of a search. */
export function describeAnswer(answer: Answer, narrator: Narrator, language: Language, remedy?: string): string {
  const words = WORDS[language];
  if (answer.kind === 'solvable') return words.solvable(answer.optimal, answer.solutions);
  if (answer.kind === 'tooLarge') return words.tooLarge(answer.moreThan);
  return sentences(
    language,
    words.impossible,
    narrator.obstacle ?? (!remedy && words.searched(answer.searched)),
    remedy,
  );
}
