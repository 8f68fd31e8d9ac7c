import type { Cost } from '../../../core/answer';
import { dictionary } from '../../../i18n/dictionary';
import { counted, figure } from '../../../i18n/phrases';

/** What is said under the board, by a review or the coach. A move's cost is null once the game is in a dead end. */
export const REVIEW_WORDS = dictionary({
  en: {
    flawless: 'Every move was a best move.',
    lost: (moves: number, mistakes: number) =>
      `${counted(moves, 'move')} lost in all, by ${counted(mistakes, 'mistake')}.`,
    died: (step: number) => `Move ${step} led to a dead end.`,
    worst: (mistakes: number) => `Of ${figure(mistakes)} mistakes, none is worse than this.`,
    verdict(step: number, cost: Cost | null): string {
      if (cost === null) return `Move ${step} came after the dead end.`;
      if (typeof cost !== 'number') return `Move ${step} loses the game.`;
      return cost === 0 ? `Move ${step} is a best move.` : `Move ${step} loses ${counted(cost, 'move')}.`;
    },
    why: {
      circle: (step: number) =>
        `It goes in a circle, back to ${step === 0 ? 'the start' : `the position after move ${step}`}.`,
      jam: 'It jams: after it, no moves can reach the goal.',
      slower: (moves: number, fewest: number, chain: string) =>
        `It is slower: ${figure(moves)} moves from here, against ${figure(fewest)} ${chain ? `by way of ${chain}` : 'at best'}.`,
      notFastest: 'There is a quicker way.',
    },
    played: (proposal: string) => `You played: ${proposal}`,
    good: (proposal: string) => `Best: ${proposal}`,
    bad: (proposal: string) => `Not this: ${proposal}`,
    ask: (step: number) => `The arrow shows your move ${step}. Find a better one.`,
    right: 'Yes, that is a best move.',
    wrong: (cost: Cost) => (typeof cost === 'number' ? `That one loses ${counted(cost, 'move')}.` : 'Not that one.'),
    tryAnother: 'Try another.',
    quizOver: (right: number, asked: number) =>
      `You put ${right} of ${counted(asked, 'mistake')} right at the first try.`,
  },
  ja: {
    flawless: 'すべて最善手でした。',
    lost: (moves, mistakes) => `${mistakes}回のミスで、合わせて${moves}手の損。`,
    died: (step) => `${step}手目で行き止まりに入りました。`,
    worst: (mistakes) => `${figure(mistakes)}回のミスで最大のもの：`,
    verdict(step, cost) {
      if (cost === null) return `${step}手目は行き止まりの後です。`;
      if (typeof cost !== 'number') return `${step}手目で解けなくなります。`;
      return cost === 0 ? `${step}手目は最善手です。` : `${step}手目は${figure(cost)}手の損です。`;
    },
    why: {
      circle: (step) => `堂々巡りで、${step === 0 ? '最初' : `${step}手目`}の局面に戻ります。`,
      jam: '詰まってしまい、どう動いても目標に届きません。',
      slower: (moves, fewest, chain) =>
        `ここから${figure(moves)}手かかります。${chain ? `${chain} と進めば` : '最短なら'}${figure(fewest)}手です。`,
      notFastest: 'もっと早い道があります。',
    },
    played: (proposal) => `あなたの手：${proposal}`,
    good: (proposal) => `最善：${proposal}`,
    bad: (proposal) => `避けたい手：${proposal}`,
    ask: (step) => `矢印があなたの${step}手目です。もっと良い手を探しましょう。`,
    right: '正解、最善手です。',
    wrong: (cost) => (typeof cost === 'number' ? `その手は${figure(cost)}手の損です。` : 'その手ではありません。'),
    tryAnother: '別の手を試しましょう。',
    quizOver: (right, asked) => `${asked}問中${right}問を、一度で正しく直せました。`,
  },
  zh: {
    flawless: '每一步都是最佳走法。',
    lost: (moves, mistakes) => `${mistakes}次失误，一共多走了${moves}步。`,
    died: (step) => `第${step}步走进了死路。`,
    worst: (mistakes) => `${figure(mistakes)}次失误里最严重的：`,
    verdict(step, cost) {
      if (cost === null) return `第${step}步时已在死路中。`;
      if (typeof cost !== 'number') return `第${step}步之后就无解了。`;
      return cost === 0 ? `第${step}步是最佳走法。` : `第${step}步多走了${figure(cost)}步。`;
    },
    why: {
      circle: (step) => `它在兜圈子，回到了${step === 0 ? '开局' : `第${step}步之后的局面`}。`,
      jam: '它把路堵死了，怎么走也到不了目标。',
      slower: (moves, fewest, chain) =>
        `这样从这里要走${figure(moves)}步，${chain ? `经过 ${chain} ` : '最快'}只要${figure(fewest)}步。`,
      notFastest: '还有更快的走法。',
    },
    played: (proposal) => `你走的是：${proposal}`,
    good: (proposal) => `最佳：${proposal}`,
    bad: (proposal) => `别这样走：${proposal}`,
    ask: (step) => `箭头是你的第${step}步。找一步更好的。`,
    right: '对了，这是最佳走法。',
    wrong: (cost) => (typeof cost === 'number' ? `这样要多走${figure(cost)}步。` : '这步不对。'),
    tryAnother: '换一步试试。',
    quizOver: (right, asked) => `${asked}处失误里，你一次就改对了${right}处。`,
  },
});
