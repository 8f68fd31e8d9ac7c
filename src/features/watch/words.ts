import type { Caption } from '../../core/level';
import { dictionary } from '../../i18n/dictionary';

export const WATCH_WORDS = dictionary({
  en: {
    invitation: 'Your turn?',
    rejected: (step: number, text: string) =>
      `Move ${step} of this link (“${text}”) is not a legal move, so the replay stops before it.`,
  },
  ja: {
    invitation: '挑戦しますか？',
    rejected: (step, text) => `リンクの${step}手目（「${text}」）は指せない手なので、再生はその手前で止まります。`,
  },
  zh: {
    invitation: '你也来试试？',
    rejected: (step, text) => `链接里的第${step}步（“${text}”）不合规则，回放到它之前为止。`,
  },
});

/** For moves that stop short of the goal, which must not be called a solution. */
export const UNFINISHED_GAME: Caption = {
  en: ['A shared game', 'Watching a shared game, which stops short of the goal.'],
  ja: ['共有された手順', '共有された手順を再生しています。目標の手前で終わります。'],
  zh: ['分享的对局', '正在回放分享的对局，它还没有到达目标。'],
};
