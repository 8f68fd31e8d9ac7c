import { dictionary } from '../../../i18n/dictionary';
import { counted, figure } from '../../../i18n/phrases';

export const STORY_WORDS = dictionary({
  en: {
    stage: (number: number, title: string) => `Stage ${number}: ${title}.`,
    stages: 'Stages',
    chain: (links: string) => `The chain: ${links}.`,
    run: (count: string, tone: 'light' | 'dark') => `${count} ${tone === 'light' ? 'white' : 'black'}`,
    opening: (moves: number, stages: number) =>
      stages > 1 ? `${counted(moves, 'move')}, in ${stages} stages.` : `A solution of ${counted(moves, 'move')}.`,
    ofMoves: (moves: number) => `of ${figure(moves)}`,
    reached: 'There it is.',
    howFound: 'How would a person find this?',
    whyNot: (moves: number) => `Why not ${figure(moves)}?`,
    tryIt: 'Try it',
    fromStart: 'From the start',
    fromHere: 'From my position',
    close: 'Close replay',
  },
  ja: {
    stage: (number, title) => `第${number}段階：${title}。`,
    stages: '段階',
    chain: (links) => `流れ：${links}。`,
    run: (count, tone) => `${tone === 'light' ? '白' : '黒'}${count}手`,
    opening: (moves, stages) =>
      stages > 1 ? `${figure(moves)}手、${stages}段階です。` : `${figure(moves)}手の解答です。`,
    ofMoves: (moves) => `全${figure(moves)}手`,
    reached: 'できました。',
    howFound: '人はどうやって見つける？',
    whyNot: (moves) => `なぜ${figure(moves)}手では無理？`,
    tryIt: '挑戦する',
    fromStart: '最初から再生',
    fromHere: 'いまの局面から',
    close: '再生を閉じる',
  },
  zh: {
    stage: (number, title) => `第${number}阶段：${title}。`,
    stages: '阶段',
    chain: (links) => `过程：${links}。`,
    run: (count, tone) => `${tone === 'light' ? '白' : '黑'}${count}步`,
    opening: (moves, stages) =>
      stages > 1 ? `共${figure(moves)}步，分${stages}个阶段。` : `一种${figure(moves)}步的解法。`,
    ofMoves: (moves) => `共${figure(moves)}步`,
    reached: '做到了。',
    howFound: '人是怎么想出来的？',
    whyNot: (moves) => `为什么${figure(moves)}步不行？`,
    tryIt: '我来试试',
    fromStart: '从头播放',
    fromHere: '从我的局面起',
    close: '关闭播放',
  },
});
