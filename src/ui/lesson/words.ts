import { dictionary } from '../../i18n/dictionary';
import { counted } from '../../i18n/phrases';

/** What the lessons of every family say alike. */
export const LESSON_WORDS = dictionary({
  en: {
    right: 'Yes.',
    whatNow: 'What now?',
    yourMove: 'Your move.',
    asGood: 'That is just as good.',
    winsToo: 'That way wins too.',
    shorter: 'You found a short cut!',
    beenHere: 'That leads back to where you have been.',
    notThisOne: 'That leaves the way we are following.',
    won: (moves: number) => `Won in ${counted(moves, 'move')}!`,
    skipped: (moves: number) => `It is a long way, so the next ${counted(moves, 'move')} have been made for you.`,
    whyNot: 'Why it can’t be done',
  },
  ja: {
    right: 'そう。',
    whatNow: '次はどうしますか？',
    yourMove: '自分で動かしてみましょう。',
    asGood: 'それも同じくらいよい手です。',
    winsToo: 'その向きでも解けます。',
    shorter: '近道を見つけましたね！',
    beenHere: 'それでは前の局面に戻ってしまいます。',
    notThisOne: 'それでは、いまの手順から外れます。',
    won: (moves) => `${moves}手で解けました！`,
    skipped: (moves) => `長いので、続く${moves}手は進めておきました。`,
    whyNot: '解けないわけ',
  },
  zh: {
    right: '对。',
    whatNow: '接下来怎么走？',
    yourMove: '你来走。',
    asGood: '这样走一样好。',
    winsToo: '这个方向也能解开。',
    shorter: '你找到了一条近路！',
    beenHere: '这样就回到走过的局面了。',
    notThisOne: '这一步偏离了我们的走法。',
    won: (moves) => `用${moves}步解开了！`,
    skipped: (moves) => `路很长，接下来的${moves}步已经替你走了。`,
    whyNot: '为什么无解',
  },
});
