import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const THE_POND: Chapter = {
  name: 'thePond',
  caption: dictionary({
    en: ['The pond', 'Keep the colours alternating, even if a jump must wait.'],
    ja: ['カエルの池', 'ジャンプを後回しにしてでも、白と黒を互い違いに保ちましょう。'],
    zh: ['青蛙池塘', '让黑白保持交错，哪怕要先忍住不跳。'],
  }),
  setting: 'cherry',
  levels: [
    {
      id: 'leap_AoB_BoA',
      best: 3,
      task: dictionary({
        en: 'Help the two frogs past each other.',
        ja: '2匹をすれ違わせてあげましょう。',
        zh: '帮两只青蛙互换位置。',
      }),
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
      task: dictionary({
        en: 'Get the black frog past both white ones.',
        ja: '黒を、白2匹の向こうへ渡しましょう。',
        zh: '让黑蛙越过两只白蛙。',
      }),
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
      task: dictionary({
        en: 'Each pair wants the other bank.',
        ja: 'どちらの2匹も、向こう岸へ行きたがっています。',
        zh: '两对青蛙都想到对岸去。',
      }),
      caption: dictionary({
        en: ['Two a side', 'When two of a colour meet two of the other, nobody gets past.'],
        ja: ['2匹ずつ', '同じ色が2匹ずつ向かい合うと、もう誰も通れません。'],
        zh: ['一边两只', '两只白蛙顶上两只黑蛙，就谁也过不去了。'],
      }),
    },
    {
      id: 'leap_ABAAoAB_BBoAAAA',
      best: 9,
      method: 'no-jam',
      task: dictionary({
        en: 'Finish the crossing: black left, white right.',
        ja: '渡りかけです。黒は左へ、白は右へ。',
        zh: '接着过河：黑蛙到左边，白蛙到右边。',
      }),
      caption: dictionary({
        en: ['Look before you slide', 'The colours are already mixed. Three of the slides on the way are traps.'],
        ja: ['進む前に見よ', '白と黒はもう入り交じっています。隣へ進む手のうち、途中の三つはわなです。'],
        zh: ['三思而后行', '黑白已经混在一起。途中有三处，往旁边挪一步就是陷阱。'],
      }),
    },
    {
      id: 'leap_AAAoBBB_BBBoAAA',
      best: 15,
      method: 'row',
      task: dictionary({
        en: 'Swap the white frogs and the black.',
        ja: '白と黒をそっくり入れ替えましょう。',
        zh: '让白蛙和黑蛙全部换位。',
      }),
      caption: dictionary({
        en: ['Three a side', 'Lucas’s row, known in China as the black and white swap. It has exactly two solutions.'],
        ja: ['3匹ずつ', 'リュカの問題で、中国では「黒白子交換」。解はちょうど2通りです。'],
        zh: ['黑白子交换', '卢卡斯的一排棋子，每边三只。解法恰好有两种。'],
      }),
    },
    {
      id: 'leap_AAAoBBB_BBAoAAB',
      best: 10,
      task: dictionary({
        en: 'Two black frogs cross. The last one stays at home.',
        ja: '黒は2匹だけ渡り、最後の1匹はお留守番。',
        zh: '两只黑蛙过河，最后一只留在家里。',
      }),
      caption: dictionary({
        en: ['The homebody', 'It begins like three a side. Know when to leave the rhythm.'],
        ja: ['お留守番', '出だしは「3匹ずつ」と同じ。いつリズムを崩すかが勝負です。'],
        zh: ['看家的青蛙', '开头和每边三只一样，关键是何时打破节奏。'],
      }),
    },
    {
      id: 'leap_ABoABAoB_BBBooAAA',
      best: 13,
      task: dictionary({
        en: 'Black left, white right, with two pads free.',
        ja: '空きは二つ。黒は左へ、白は右へ。',
        zh: '有两个空位：黑蛙到左边，白蛙到右边。',
      }),
      caption: dictionary({
        en: ['A second gap', 'Keep the colours alternating, and let a jump wait when it would close the way.'],
        ja: ['二つ目の空き', '互い違いを保ちましょう。道をふさぐジャンプは後回しに。'],
        zh: ['第二个空位', '保持黑白交错；会堵路的那一跳，先等一等。'],
      }),
    },
  ],
};
