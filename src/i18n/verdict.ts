import type { Answer } from '../core/answer';
import type { Narrator } from '../core/narrator';
import { dictionary } from './dictionary';
import type { Language } from './language';
import { counted, figure, sentences } from './phrases';

const WORDS = dictionary({
  en: {
    solvable: (moves: number, solutions: bigint) =>
      `${counted(moves, 'move')} at best, with ${counted(solutions, 'shortest solution')}.`,
    impossible: 'This puzzle is impossible.',
    searched: (positions: number) =>
      `A search of ${counted(positions, 'position')} left no way from the start to the goal.`,
    tooLarge: (limit: number) =>
      `This puzzle is too large to solve: the solver holds up to ${figure(limit)} positions of its kind.`,
  },
  ja: {
    solvable: (moves, solutions) => `最少${figure(moves)}手、最短解は${figure(solutions)}通りです。`,
    impossible: 'この問題は解けません。',
    searched: (positions) => `${figure(positions)}局面を調べ尽くしましたが、目標への道はありません。`,
    tooLarge: (limit) => `この問題は大きすぎます。この種の問題でソルバーが扱えるのは${figure(limit)}局面までです。`,
  },
  zh: {
    solvable: (moves, solutions) => `最少${figure(moves)}步，最短解法有${figure(solutions)}种。`,
    impossible: '这道题无解。',
    searched: (positions) => `搜遍了${figure(positions)}个局面，没有通往目标的路。`,
    tooLarge: (limit) => `这道题太大了：对这类题，求解器最多能处理${figure(limit)}个局面。`,
  },
});

export function describeAnswer(answer: Answer, narrator: Narrator, language: Language): string {
  const words = WORDS[language];
  if (answer.kind === 'solvable') return words.solvable(answer.optimal, answer.solutions);
  if (answer.kind === 'tooLarge') return words.tooLarge(answer.limit);
  return sentences(language, words.impossible, narrator.obstacle ?? words.searched(answer.searched));
}
