import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const NEW_RULES: Chapter = {
  name: 'newRules',
  caption: dictionary({
    en: ['New rules', 'Frogs learn to turn round and jump farther. Now the art is to waste nothing.'],
    ja: ['新しいルール', 'カエルが後戻りや大ジャンプを覚えます。今度は無駄をなくすのが腕の見せどころ。'],
    zh: ['新规则', '青蛙学会了回头和远跳，这回比的是不走冤枉路。'],
  }),
  levels: [
    {
      id: 'leap_BoA_AoB_back',
      best: 3,
      lesson: '1.2-3.1',
      caption: dictionary({
        en: ['Turning back', 'These frogs may go backward too.'],
        ja: ['後戻り', 'このカエルは後ろへも動けます。'],
        zh: ['回头路', '这些青蛙也可以后退。'],
      }),
    },
    {
      id: 'leap_ABBo_BBoA_far',
      best: 3,
      lesson: '1.4',
      caption: dictionary({
        en: ['Two at once', 'One jump can clear two frogs.'],
        ja: ['2匹跳び', '2匹まとめて跳び越せます。'],
        zh: ['一跳过两只', '一次可以跳过两只青蛙。'],
      }),
    },
    {
      id: 'leap_AAAoo_ooAAA_own',
      best: 4,
      lesson: '2.4',
      caption: dictionary({
        en: ['Leapfrog', 'These frogs may jump their own colour.'],
        ja: ['馬跳び', '同じ色のカエルも跳び越せます。'],
        zh: ['跳山羊', '这些青蛙可以跳过同色的伙伴。'],
      }),
    },
    {
      id: 'leap_o123_o321',
      best: 5,
      lesson: '3.1-2.3',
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
      id: 'leap_ABABABo_AAAoBBB_back_own',
      best: 6,
      method: 'sweep',
      caption: dictionary({
        en: ['Birds of a feather', 'With a way back, no move is fatal. Which are wasted?'],
        ja: ['類は友を呼ぶ', '戻れるので詰みはありません。無駄な手はどれでしょう。'],
        zh: ['物以类聚', '能回头就不会堵死。哪几步是多余的？'],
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
  ],
};
