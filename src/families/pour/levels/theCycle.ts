import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const THE_CYCLE: Chapter = {
  name: 'theCycle',
  caption: dictionary({
    en: ['The cycle', 'Keep the oil going round one way. But which way is shorter?'],
    ja: ['油をめぐらす', '同じ向きに回し続けます。さて、近いのはどちら回り？'],
    zh: ['循环倒油', '让油始终朝一个方向转。可哪个方向更近？'],
  }),
  setting: 'mill',
  levels: [
    {
      id: 'pour_12-8-5_12-0-0_6-6-0',
      best: 7,
      method: 'cycle',
      task: dictionary({
        en: 'The miller and the farmer take 6 each.',
        ja: '水車番とお百姓で、6升ずつ。',
        zh: '磨坊主和农夫，每人6升。',
      }),
      caption: dictionary({
        en: ['Twelve in halves', 'Halve 12 with an 8 and a 5. Tradition ties it to Poisson.'],
        ja: ['12升を半分に', '8升枡と5升枡で12升を二等分。ポアソンにまつわる問題と伝えられます。'],
        zh: ['十二升平分', '用8升和5升的容器平分12升。相传此题与泊松有关。'],
      }),
    },
    {
      id: 'pour_10-7-3_10-0-0_5-5-0',
      best: 9,
      task: dictionary({
        en: 'Share 10 between two: 5 and 5.',
        ja: '10升を二人で、5升ずつ分けましょう。',
        zh: '两个人分10升油，每人5升。',
      }),
      caption: dictionary({
        en: [
          'Ten, seven and three',
          'From Yoshida Mitsuyoshi’s Jinkōki; in China, Han Xin divides the oil. The route in the 1663 edition takes 10 pours.',
        ],
        ja: ['塵劫記の油分け算', '吉田光由『塵劫記』の問題で、中国では「韓信分油」。1663年版の手順は10手かかります。'],
        zh: ['韩信分油', '日本吉田光由的《尘劫记》里也有这道题，1663年版的解法要倒10次。'],
      }),
    },
    {
      id: 'pour_16-12-5_16-0-0_any-13',
      best: 7,
      task: dictionary({
        en: 'The temple wants 13, in any vessel.',
        ja: 'お寺の注文は13升。どこに入れてもかまいません。',
        zh: '寺里要13升油，装在哪里都行。',
      }),
      caption: dictionary({
        en: ['Against the stream', 'One way round takes 25 pours, and the other 7.'],
        ja: ['流れに逆らう', '片方の回し方では25手、もう片方なら7手です。'],
        zh: ['逆流而上', '朝一个方向转要25步，朝另一个方向只要7步。'],
      }),
    },
    {
      id: 'pour_16-9-7_16-0-0_8-8-0',
      best: 15,
      task: dictionary({
        en: 'Halve the day’s pressing: 8 and 8.',
        ja: '今日搾った油を、8升ずつに。',
        zh: '把今天榨的油分成两份8升。',
      }),
      caption: dictionary({
        en: ['Sixteen in halves', 'A long road with a 9 and a 7, but there is a rhythm to it.'],
        ja: ['16升を半分に', '9升枡と7升枡の長い道のり。でも、そこにはリズムがあります。'],
        zh: ['十六升平分', '用9升和7升的容器要走很久，不过其中自有节奏。'],
      }),
    },
    {
      id: 'pour_12-9-4_12-0-0_any-10',
      best: 9,
      task: dictionary({
        en: 'The ferryman wants 10, in any vessel.',
        ja: '船頭の注文は10升。どこに入れてもかまいません。',
        zh: '船夫要10升油，装在哪里都行。',
      }),
      caption: dictionary({
        en: ['A short cut', 'Neither way round is the shortest. Let the tub run dry first.'],
        ja: ['近道', 'どちら回りも最短ではありません。まず桶を空にしてみましょう。'],
        zh: ['抄近路', '朝哪个方向转都不是最短的。先把大桶倒空试试。'],
      }),
    },
    {
      id: 'pour_15-16_0-0_any-8_tap_drain',
      best: 28,
      task: dictionary({
        en: 'Fetch exactly 8 from the brook.',
        ja: '小川から、ちょうど8升汲みましょう。',
        zh: '从小溪里打恰好8升水。',
      }),
      caption: dictionary({
        en: ['At the Brook', 'Dudeney, Modern Puzzles, no. 183. Each round gains just 1.'],
        ja: ['小川のほとりで', 'デュードニー『現代のパズル』第183問。一巡ごとに1ずつしか進みません。'],
        zh: ['小溪边', '杜德尼《现代谜题》第183题。每一轮只能前进1。'],
      }),
    },
  ],
};
