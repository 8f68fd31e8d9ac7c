import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const FAIR_SHARES: Chapter = {
  name: 'fairShares',
  caption: dictionary({
    en: ['Fair shares', 'Finish one share, set it aside, and work with the vessels that are left.'],
    ja: ['公平に分ける', '一人分ができたら取り置いて、残りの枡でやりくりします。'],
    zh: ['公平分配', '分好一份就放在一边，再用剩下的容器周转。'],
  }),
  levels: [
    {
      id: 'pour_6-2-d2-d4_6-0-0-0_0-0-2-4',
      best: 3,
      lesson: '1.2-2.3',
      caption: dictionary({
        en: ['Thirsty guests', 'A drinker downs all that the vessel holds, and gives nothing back.'],
        ja: ['のどの渇いたお客', '飲み手は枡の中身を飲み干します。飲んだ分は戻りません。'],
        zh: ['口渴的客人', '客人会把容器里的一饮而尽，而且绝不退还。'],
      }),
    },
    {
      id: 'pour_9-5-4-2_9-0-0-0_3-3-3-0',
      best: 6,
      method: 'shares',
      caption: dictionary({
        en: ['Nine in thirds', 'Three equal shares, with a 5, a 4 and a 2.'],
        ja: ['9升を三等分', '5升、4升、2升の枡で、三人に等しく分けます。'],
        zh: ['九升三等分', '用5升、4升和2升的容器分成相等的三份。'],
      }),
    },
    {
      id: 'pour_24-13-11-5_24-0-0-0_8-8-8-0',
      best: 6,
      caption: dictionary({
        en: ['The balsam', 'Precious balsam, shared in thirds. Dudeney credits the puzzle to Tartaglia.'],
        ja: ['香油を分ける', '貴重な香油を三等分。デュードニーはタルターリアの問題だとしています。'],
        zh: ['分香膏', '把珍贵的香膏三等分。杜德尼认为此题出自塔尔塔利亚。'],
      }),
    },
    {
      id: 'pour_21-11-8-5_21-0-0-0_7-7-7-0',
      best: 11,
      caption: dictionary({
        en: ['Twenty-one in thirds', 'Three 7s from an 11, an 8 and a 5.'],
        ja: ['21升を三等分', '11升、8升、5升の枡で、7升を三つ作ります。'],
        zh: ['二十一升三等分', '用11升、8升和5升的容器量出三份7升。'],
      }),
    },
    {
      id: 'pour_1.2-0.5-0.15-1.2-1.2_1.2-0-0-0-0_any-0.4-0.4-0.4',
      best: 15,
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
      caption: dictionary({
        en: ['Four drinkers', 'Two full 8s and an empty 3. Serve too soon and there is no way back.'],
        ja: ['四人の飲み手', '満杯の8升枡が二つと、空の3升枡。早まって飲ませると、取り返しがつきません。'],
        zh: ['四位客人', '两个装满的8升容器和一个空的3升容器。端得太早，就无法挽回了。'],
      }),
    },
  ],
};
