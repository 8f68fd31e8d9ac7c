import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const FAIR_SHARES: Chapter = {
  name: 'fairShares',
  caption: dictionary({
    en: ['Fair shares', 'One share at a time will win. Working on two at once is shorter.'],
    ja: ['公平に分ける', '一人分ずつ作れば解けます。二人分を同時に進めれば、もっと短くなります。'],
    zh: ['公平分配', '一份一份地分总能成功，两份同时进行则更快。'],
  }),
  setting: 'teahouse',
  levels: [
    {
      id: 'pour_12-5-3-d6-d6_12-0-0-0-0_0-0-0-6-6',
      best: 5,
      task: dictionary({
        en: 'Serve 6 to each of the two guests.',
        ja: '二人のお客に、6升ずつふるまいましょう。',
        zh: '给两位客人各上6升。',
      }),
      caption: dictionary({
        en: ['Tea for two', 'Serve one guest, and see what is left for the other.'],
        ja: ['二人でお茶を', 'まず一人にふるまって、残りを見てみましょう。'],
        zh: ['两人对饮', '先招待一位，再看看给另一位剩下多少。'],
      }),
    },
    {
      id: 'pour_9-5-4-2_9-0-0-0_3-3-3-0',
      best: 6,
      method: 'shares',
      task: dictionary({ en: 'Three friends want 3 each.', ja: '三人の仲間に、3升ずつ。', zh: '三个朋友，每人3升。' }),
      caption: dictionary({
        en: ['Nine in thirds', 'Three equal shares, with a 5, a 4 and a 2.'],
        ja: ['9升を三等分', '5升、4升、2升の枡で、三人に等しく分けます。'],
        zh: ['九升三等分', '用5升、4升和2升的容器分成相等的三份。'],
      }),
    },
    {
      id: 'pour_24-13-11-5_24-0-0-0_8-8-8-0',
      best: 6,
      setting: 'balsam',
      task: dictionary({
        en: 'Share the balsam among three: 8 each.',
        ja: '香油を三人で、8升ずつ分けましょう。',
        zh: '三个人分香膏，每人8升。',
      }),
      caption: dictionary({
        en: ['The balsam', 'Precious balsam, shared in thirds. Dudeney credits the puzzle to Tartaglia.'],
        ja: ['香油を分ける', '貴重な香油を三等分。デュードニーはタルターリアの問題だとしています。'],
        zh: ['分香膏', '把珍贵的香膏三等分。杜德尼认为此题出自塔尔塔利亚。'],
      }),
    },
    {
      id: 'pour_12-5-3-d4-d4-d4_12-0-0-0-0-0_0-0-0-4-4-4',
      best: 11,
      setting: 'inn',
      task: dictionary({
        en: 'Three revellers must drink 4 each.',
        ja: '三人の飲み手に、4升ずつ。',
        zh: '三位酒客，每人要喝4升。',
      }),
      caption: dictionary({
        en: ['The Wassail Bowl', 'Dudeney, Amusements in Mathematics, no. 362. Three drinkers, 4 each.'],
        ja: ['祝い酒の大杯', 'デュードニー『数学の娯楽』第362問。三人の飲み手に4ずつ。'],
        zh: ['祝酒大碗', '杜德尼《数学娱乐》第362题。三位客人，每人4升。'],
      }),
    },
    {
      id: 'pour_21-11-8-5_21-0-0-0_7-7-7-0',
      best: 11,
      task: dictionary({
        en: 'Three tables have ordered 7 each.',
        ja: '三つの席から、7升ずつの注文です。',
        zh: '三桌客人，每桌点了7升。',
      }),
      caption: dictionary({
        en: ['Twenty-one in thirds', 'Three 7s from an 11, an 8 and a 5.'],
        ja: ['21升を三等分', '11升、8升、5升の枡で、7升を三つ作ります。'],
        zh: ['二十一升三等分', '用11升、8升和5升的容器量出三份7升。'],
      }),
    },
    {
      id: 'pour_1.2-0.5-0.15-1.2-1.2_1.2-0-0-0-0_any-0.4-0.4-0.4',
      best: 15,
      setting: 'inn',
      task: dictionary({
        en: 'Pour three equal helpings of punch, 0.4 each.',
        ja: 'パンチを0.4ずつ、三つに分けましょう。',
        zh: '把潘趣酒分成三份，每份0.4升。',
      }),
      caption: dictionary({
        en: ['Rum punch', 'In litres. The Guardian (29 August 2016) gave 17 as the minimum; you can do better.'],
        ja: [
          'ラム・パンチ',
          '元の単位はリットル。ガーディアン紙（2016年8月29日）は最少17手としましたが、もっと縮められます。',
        ],
        zh: ['朗姆潘趣酒', '《卫报》（2016年8月29日）给出的最少步数是17，你可以做得更好。'],
      }),
    },
    {
      id: 'pour_8-8-3-d4-d4-d4-d4_8-8-0-0-0-0-0_0-0-0-4-4-4-4',
      best: 24,
      task: dictionary({
        en: 'Four guests, 4 each, and not a drop over.',
        ja: '四人のお客に、きっかり4升ずつ。',
        zh: '四位客人，每人4升，一滴也不能多。',
      }),
      caption: dictionary({
        en: ['Four drinkers', 'Two full 8s and an empty 3. Serve too soon and there is no way back.'],
        ja: ['四人の飲み手', '満杯の8升枡が二つと、空の3升枡。早まって飲ませると、取り返しがつきません。'],
        zh: ['四位客人', '两个装满的8升容器和一个空的3升容器。端得太早，就无法挽回了。'],
      }),
    },
  ],
};
