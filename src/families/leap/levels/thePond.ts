import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const THE_POND: Chapter = {
  name: 'thePond',
  caption: dictionary({
    en: ['The pond', 'Frogs never go back, so keep the colours alternating.'],
    ja: ['カエルの池', 'カエルは後戻りできません。白と黒を互い違いに保ちましょう。'],
    zh: ['青蛙池塘', '青蛙不能后退，所以要让黑白保持交错。'],
  }),
  levels: [
    {
      id: 'leap_AoB_BoA',
      best: 3,
      caption: dictionary({
        en: ['One a side', 'Choose a frog: it slides to the next pad, or jumps a frog of the other colour.'],
        ja: ['1匹ずつ', '選んだカエルは隣の葉へ進むか、違う色のカエルを跳び越します。'],
        zh: ['一边一只', '点一只青蛙，它会移到相邻的荷叶上，或跳过一只异色的青蛙。'],
      }),
      lesson: '1.2-3.1',
    },
    {
      id: 'leap_AAoB_BoAA',
      best: 5,
      caption: dictionary({
        en: ['Two against one', 'Stuck? Undo costs nothing.'],
        ja: ['2匹と1匹', '行き詰まったら戻りましょう。何度戻しても減点はありません。'],
        zh: ['二对一', '走不动了？撤销不扣分。'],
      }),
    },
    {
      id: 'leap_AAoBB_BBoAA',
      best: 8,
      method: 'row',
      caption: dictionary({
        en: ['Two a side', 'When two of a colour meet two of the other, nobody gets past.'],
        ja: ['2匹ずつ', '同じ色が2匹ずつ向かい合うと、もう誰も通れません。'],
        zh: ['一边两只', '两只白蛙顶上两只黑蛙，就谁也过不去了。'],
      }),
    },
    {
      id: 'leap_AAAoBB_BBoAAA',
      best: 11,
      caption: dictionary({
        en: ['Three against two', 'Jump when you can, and think before each slide.'],
        ja: ['3匹と2匹', '跳べるときは跳び、隣へ進む前にはひと考え。'],
        zh: ['三对二', '能跳就跳，平移之前先想一想。'],
      }),
    },
    {
      id: 'leap_AAAoBBB_BBBoAAA',
      best: 15,
      method: 'row',
      caption: dictionary({
        en: ['Three a side', 'Lucas’s row, known in China as the black and white swap. It has exactly two solutions.'],
        ja: ['3匹ずつ', 'リュカの問題で、中国では「黒白子交換」。解はちょうど2通りです。'],
        zh: ['黑白子交换', '卢卡斯的一排棋子，每边三只。解法恰好有两种。'],
      }),
    },
  ],
};
