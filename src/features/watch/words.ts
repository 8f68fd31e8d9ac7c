import type { Caption } from '../../core/level';
import { dictionary } from '../../i18n/dictionary';

export const WATCH_WORDS = dictionary({
  en: {
    ask: 'This link shows how it is done',
    cost: 'You are in the middle of this puzzle, without help. If you watch, that game can earn only one star.',
    watch: 'Watch anyway',
    decline: 'Back to my game',
    rejected: (step: number, text: string) =>
      `Move ${step} of this link (“${text}”) is not a legal move, so the replay stops before it.`,
  },
  ja: {
    ask: 'このリンクは手順を再生します',
    cost: 'この問題は自力で挑戦中です。見ると、そのゲームの星は1つになります。',
    watch: 'それでも見る',
    decline: '自分のゲームに戻る',
    rejected: (step, text) => `リンクの${step}手目（「${text}」）は指せない手なので、再生はその手前で止まります。`,
  },
  zh: {
    ask: '这个链接会播放走法',
    cost: '你正在独立解这道题。看了之后，那一局只能得一颗星。',
    watch: '还是要看',
    decline: '回到我的对局',
    rejected: (step, text) => `链接里的第${step}步（“${text}”）不合规则，回放到它之前为止。`,
  },
});

/** For moves that stop short of the goal, which must not be called a solution. */
export const UNFINISHED_GAME: Caption = {
  en: ['A shared game', 'Watching a shared game, which stops short of the goal.'],
  ja: ['共有された手順', '共有された手順を再生しています。目標の手前で終わります。'],
  zh: ['分享的对局', '正在回放分享的对局，它还没有到达目标。'],
};
