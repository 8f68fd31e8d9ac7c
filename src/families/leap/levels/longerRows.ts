import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const LONGER_ROWS: Chapter = {
  name: 'longerRows',
  caption: dictionary({
    en: ['Longer rows', 'There is a pattern: with one gap, rows of n and m take n × m + n + m moves.'],
    ja: ['長い列', '型があります。空きが一つで、n匹とm匹なら n × m + n + m 手です。'],
    zh: ['更长的队伍', '其中有规律：只有一个空位时，n只对m只需要 n × m + n + m 步。'],
  }),
  levels: [
    {
      id: 'leap_AoBBBBBB_BBBBBBoA',
      best: 13,
      caption: dictionary({
        en: ['One against many', 'One white frog must get past six. There is more than one way.'],
        ja: ['多勢に無勢', '白1匹が黒6匹とすれ違います。道は一つではありません。'],
        zh: ['以一敌六', '一只白蛙要穿过六只黑蛙，走法不止一种。'],
      }),
    },
    {
      id: 'leap_AAAoBBBB_BBBBoAAA',
      best: 19,
      method: 'row',
      caption: dictionary({
        en: ['Unequal sides', 'Twelve jumps and seven slides, whoever begins.'],
        ja: ['数の違う両岸', 'どちらから始めても、跳ぶのが12回、進むのが7回です。'],
        zh: ['两边不等', '无论谁先走，都是跳12次、移7次。'],
      }),
    },
    {
      id: 'leap_AAAAoBBBB_BBBBoAAAA',
      best: 24,
      caption: dictionary({
        en: ['Four a side', 'The runs of one colour grow longer, then shorter again.'],
        ja: ['4匹ずつ', '同じ色を続けて動かす回数が、増えてからまた減っていきます。'],
        zh: ['一边四只', '同一种颜色连走的步数先变多，再变少。'],
      }),
    },
    {
      id: 'leap_AAAAAoBBBBB_BBBBBoAAAAA',
      best: 35,
      caption: dictionary({
        en: ['Five a side', 'If you have found the pattern, this is a dance.'],
        ja: ['5匹ずつ', '型をつかんでいれば、あとは踊るようなものです。'],
        zh: ['一边五只', '掌握了规律，这就像一支舞。'],
      }),
    },
    {
      id: 'leap_AAAooBBB_BBBooAAA',
      best: 21,
      method: 'no-jam',
      caption: dictionary({
        en: ['Two gaps', 'More room, and over two million ways to do it.'],
        ja: ['空きが二つ', '余裕ができると、解は200万通りを超えます。'],
        zh: ['两个空位', '地方宽了，解法超过两百万种。'],
      }),
    },
    {
      id: 'leap_o123456_o654321',
      best: 21,
      method: 'sweep',
      caption: dictionary({
        en: ['The Six Frogs', 'Dudeney, Amusements in Mathematics, no. 214. Reverse the row.'],
        ja: ['6匹のカエル', 'デュードニー『数学の娯楽』第214問。並びを逆にします。'],
        zh: ['六只青蛙', '杜德尼《数学娱乐》第214题。把顺序倒过来。'],
      }),
    },
    {
      id: 'leap_AAAAAAAAoBBBBBBBB_BBBBBBBBoAAAAAAAA',
      best: 80,
      caption: dictionary({
        en: ['The long stream', 'Eighty moves, and not one to spare.'],
        ja: ['長い小川', '全部で80手。一手の無駄もありません。'],
        zh: ['长长的小溪', '整整八十步，一步也不能错。'],
      }),
    },
  ],
};
