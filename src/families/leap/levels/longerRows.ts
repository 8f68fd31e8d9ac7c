import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const LONGER_ROWS: Chapter = {
  name: 'longerRows',
  caption: dictionary({
    en: ['Longer rows', 'There is a pattern: with one gap, rows of n and m take n × m + n + m moves.'],
    ja: ['長い列', '型があります。空きが一つで、n匹とm匹なら n × m + n + m 手です。'],
    zh: ['更长的队伍', '其中有规律：只有一个空位时，n只对m只需要 n × m + n + m 步。'],
  }),
  setting: 'maple',
  levels: [
    {
      id: 'leap_AAAoBBBB_BBBBoAAA',
      best: 19,
      method: 'row',
      task: dictionary({
        en: 'Three cross one way, and four the other.',
        ja: '3匹は向こうへ、4匹はこちらへ。',
        zh: '三只过去，四只过来。',
      }),
      caption: dictionary({
        en: ['Unequal sides', 'Twelve jumps and seven slides, whoever begins.'],
        ja: ['数の違う両岸', 'どちらから始めても、跳ぶのが12回、進むのが7回です。'],
        zh: ['两边不等', '无论谁先走，都是跳12次、移7次。'],
      }),
    },
    {
      id: 'leap_AAAAoBBBB_BBBBoAAAA',
      best: 24,
      task: dictionary({
        en: 'Swap all eight, without a jam.',
        ja: '詰まらせずに、8匹すべてを入れ替えましょう。',
        zh: '八只全部换位，不能堵住。',
      }),
      caption: dictionary({
        en: ['Four a side', 'The runs of one colour grow longer, then shorter again.'],
        ja: ['4匹ずつ', '同じ色を続けて動かす回数が、増えてからまた減っていきます。'],
        zh: ['一边四只', '同一种颜色连走的步数先变多，再变少。'],
      }),
    },
    {
      id: 'leap_BABABAABo_BBBBoAAAA',
      best: 11,
      task: dictionary({
        en: 'Untangle the row: black left, white right.',
        ja: 'もつれた列をほどいて、黒は左へ、白は右へ。',
        zh: '理清队伍：黑蛙到左边，白蛙到右边。',
      }),
      caption: dictionary({
        en: ['Out of step', 'One frog has lost the rhythm, and following it now jams the row.'],
        ja: ['乱れた足並み', '1匹がリズムを外しました。型どおりに続けると詰まります。'],
        zh: ['乱了步子', '有一只乱了节奏，再照规律走就会堵住。'],
      }),
    },
    {
      id: 'leap_AAAooBBB_BBBooAAA',
      best: 21,
      method: 'no-jam',
      task: dictionary({
        en: 'Swap the colours across two free pads.',
        ja: '二つの空きをはさんで、白と黒を入れ替えましょう。',
        zh: '隔着两个空位，让黑白换位。',
      }),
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
      task: dictionary({
        en: 'Line them up from 6 down to 1.',
        ja: '6番から1番の順に並べ替えましょう。',
        zh: '让它们从6到1排好。',
      }),
      caption: dictionary({
        en: ['The Six Frogs', 'Dudeney, Amusements in Mathematics, no. 214. Reverse the row.'],
        ja: ['6匹のカエル', 'デュードニー『数学の娯楽』第214問。並びを逆にします。'],
        zh: ['六只青蛙', '杜德尼《数学娱乐》第214题。把顺序倒过来。'],
      }),
    },
    {
      id: 'leap_AAAAoBBBB_ABBBBAoAA',
      best: 18,
      task: dictionary({
        en: 'One white frog stays put. Seat the rest as shown.',
        ja: '白の1匹は動きません。残りを図のとおりに。',
        zh: '一只白蛙不动，其余的照图排好。',
      }),
      caption: dictionary({
        en: ['The straggler', 'There is one solution. It keeps the pattern for half the way, and then breaks it once.'],
        ja: ['居残り', '解は一つだけ。半分までは型どおりに進み、一度だけ型を破ります。'],
        zh: ['掉队者', '解法只有一种：前一半照规律走，然后破例一次。'],
      }),
    },
  ],
};
