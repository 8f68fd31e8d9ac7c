import { dictionary } from '../../i18n/dictionary';
import type { Chapter } from '../level';

export const NEW_RULES: Chapter = {
  caption: dictionary({
    en: ['New rules', 'Frogs that turn round never get stuck. Now the art is to waste nothing.'],
    ja: ['新しいルール', '戻れるカエルは詰まりません。今度は無駄をなくすのが腕の見せどころ。'],
    zh: ['新规则', '会回头的青蛙不会堵死，这回比的是不走冤枉路。'],
  }),
  levels: [
    {
      id: 'leap_o123_o321',
      best: 5,
      caption: dictionary({
        en: ['Numbered frogs', 'Each number is a colour of its own, and goes either way.'],
        ja: ['背番号つき', '番号ごとに別の色と考えます。どちら向きにも動けます。'],
        zh: ['带号码的青蛙', '每个号码算一种颜色，前后都能走。'],
      }),
    },
    {
      id: 'leap_AAoBB_BBoAA_back_own_far',
      best: 5,
      caption: dictionary({
        en: ['The long jump', 'These frogs may turn round, jump their own colour and clear two at once.'],
        ja: ['大ジャンプ', '後戻りも、同じ色を跳び越すのも、2匹まとめて跳ぶのも自由です。'],
        zh: ['远跳', '这些青蛙可以回头，可以跳过同色，还能一次跳过两只。'],
      }),
    },
    {
      id: 'leap_AAAoBBB_BBBoAAA_back_own_far',
      best: 10,
      caption: dictionary({
        en: ['Frogs and cups', 'Three a side with jumps over two, as in the Chinese puzzle of frogs jumping cups.'],
        ja: ['カエルとコップ', '2匹跳びありの3匹ずつ。中国で「青蛙跳杯子」と呼ばれる問題です。'],
        zh: ['青蛙跳杯子', '每边三只，允许一次跳过两只。'],
      }),
    },
    {
      id: 'leap_oAAABBB_BBBAAAo_back_own_far',
      best: 10,
      caption: dictionary({
        en: ['The Educated Frogs', 'Dudeney, Amusements in Mathematics, no. 216. The gap changes ends too.'],
        ja: ['学のあるカエル', 'デュードニー『数学の娯楽』第216問。空きも反対側へ移ります。'],
        zh: ['受过训练的青蛙', '杜德尼《数学娱乐》第216题。空位也要换到另一头。'],
      }),
    },
    {
      id: 'leap_o123456_o654321',
      best: 21,
      caption: dictionary({
        en: ['The Six Frogs', 'Dudeney, Amusements in Mathematics, no. 214. Reverse the row.'],
        ja: ['6匹のカエル', 'デュードニー『数学の娯楽』第214問。並びを逆にします。'],
        zh: ['六只青蛙', '杜德尼《数学娱乐》第214题。把顺序倒过来。'],
      }),
    },
  ],
};
