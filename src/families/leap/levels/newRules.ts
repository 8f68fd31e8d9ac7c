import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const NEW_RULES: Chapter = {
  name: 'newRules',
  caption: dictionary({
    en: ['New rules', 'Frogs learn to turn round and jump farther. Now the art is to waste nothing.'],
    ja: ['新しいルール', 'カエルが後戻りや大ジャンプを覚えます。今度は無駄をなくすのが腕の見せどころ。'],
    zh: ['新规则', '青蛙学会了回头和远跳，这回比的是不走冤枉路。'],
  }),
  setting: 'iris',
  levels: [
    {
      id: 'leap_BoA_AoB_back',
      best: 3,
      lesson: '1.2-3.1',
      task: dictionary({
        en: 'Send both frogs back where they came from.',
        ja: '2匹を、もと来た岸へ帰しましょう。',
        zh: '送两只青蛙回到原来的岸边。',
      }),
      caption: dictionary({
        en: ['Turning back', 'These frogs may go backward too.'],
        ja: ['後戻り', 'このカエルは後ろへも動けます。'],
        zh: ['回头路', '这些青蛙也可以后退。'],
      }),
    },
    {
      id: 'leap_AAAoo_ooAAA_own',
      best: 4,
      lesson: '2.4',
      task: dictionary({
        en: 'Move the whole family to the far end.',
        ja: '一家そろって、向こうの端へお引っ越し。',
        zh: '全家搬到另一头去。',
      }),
      caption: dictionary({
        en: ['Leapfrog', 'These frogs may jump their own colour.'],
        ja: ['馬跳び', '同じ色のカエルも跳び越せます。'],
        zh: ['跳山羊', '这些青蛙可以跳过同色的伙伴。'],
      }),
    },
    {
      id: 'leap_ABBo_BBoA_far',
      best: 3,
      lesson: '1.4',
      task: dictionary({
        en: 'Take the white frog past both black ones.',
        ja: '白を、黒2匹の向こうへ渡しましょう。',
        zh: '让白蛙越过两只黑蛙。',
      }),
      caption: dictionary({
        en: ['Two at once', 'One jump can clear two frogs.'],
        ja: ['2匹跳び', '2匹まとめて跳び越せます。'],
        zh: ['一跳过两只', '一次可以跳过两只青蛙。'],
      }),
    },
    {
      id: 'leap_AAoBB_BBoAA_back_own_far',
      best: 5,
      task: dictionary({
        en: 'Swap the pairs, with the longest jumps you can.',
        ja: '大きく跳んで、2匹ずつを入れ替えましょう。',
        zh: '尽量跳远些，让两对青蛙换位。',
      }),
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
      task: dictionary({
        en: 'Sort them out: white left, black right.',
        ja: '白は左へ、黒は右へ集めましょう。',
        zh: '把它们分开：白蛙在左，黑蛙在右。',
      }),
      caption: dictionary({
        en: ['Birds of a feather', 'With a way back, no move is fatal. Which are wasted?'],
        ja: ['類は友を呼ぶ', '戻れるので詰みはありません。無駄な手はどれでしょう。'],
        zh: ['物以类聚', '能回头就不会堵死。哪几步是多余的？'],
      }),
    },
    {
      id: 'leap_AAAoBBB_BBBoAAA_back_own_far',
      best: 10,
      task: dictionary({
        en: 'Swap three a side, faster than before.',
        ja: '3匹ずつの入れ替えを、前より手早く。',
        zh: '每边三只换位，要比上次更快。',
      }),
      caption: dictionary({
        en: ['Frogs and cups', 'Three a side with jumps over two, as in the Chinese puzzle of frogs jumping cups.'],
        ja: ['カエルとコップ', '2匹跳びありの3匹ずつ。中国で「青蛙跳杯子」と呼ばれる問題です。'],
        zh: ['青蛙跳杯子', '每边三只，允许一次跳过两只。'],
      }),
    },
    {
      id: 'leap_oAAABBB_BBBAAAo_back_own_far',
      best: 10,
      task: dictionary({
        en: 'Swap the colours, and leave the last pad free.',
        ja: '白と黒を入れ替えて、最後の葉を空けましょう。',
        zh: '黑白换位，空出最后一片荷叶。',
      }),
      caption: dictionary({
        en: ['The Educated Frogs', 'Dudeney, Amusements in Mathematics, no. 216. The gap changes ends too.'],
        ja: ['学のあるカエル', 'デュードニー『数学の娯楽』第216問。空きも反対側へ移ります。'],
        zh: ['受过训练的青蛙', '杜德尼《数学娱乐》第216题。空位也要换到另一头。'],
      }),
    },
  ],
};
