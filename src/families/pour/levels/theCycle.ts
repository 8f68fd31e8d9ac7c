import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const THE_CYCLE: Chapter = {
  name: 'theCycle',
  caption: dictionary({
    en: ['The cycle', 'Keep the oil going round one way. But which way is shorter?'],
    ja: ['油をめぐらす', '同じ向きに回し続けます。さて、近いのはどちら回り？'],
    zh: ['循环倒油', '让油始终朝一个方向转。可哪个方向更近？'],
  }),
  levels: [
    {
      id: 'pour_12-8-5_12-0-0_6-6-0',
      best: 7,
      method: 'cycle',
      caption: dictionary({
        en: ['Twelve in halves', 'Halve 12 with an 8 and a 5. Tradition ties it to Poisson.'],
        ja: ['12升を半分に', '8升枡と5升枡で12升を二等分。ポアソンにまつわる問題と伝えられます。'],
        zh: ['十二升平分', '用8升和5升的容器平分12升。相传此题与泊松有关。'],
      }),
    },
    {
      id: 'pour_10-7-3_10-0-0_5-5-0',
      best: 9,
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
      id: 'pour_16-9-7_16-0-0_8-8-0',
      best: 15,
      caption: dictionary({
        en: ['Sixteen in halves', 'A long road with a 9 and a 7, but there is a rhythm to it.'],
        ja: ['16升を半分に', '9升枡と7升枡の長い道のり。でも、そこにはリズムがあります。'],
        zh: ['十六升平分', '用9升和7升的容器要走很久，不过其中自有节奏。'],
      }),
    },
    {
      id: 'pour_15-16_0-0_any-8_tap_drain',
      best: 28,
      caption: dictionary({
        en: ['At the Brook', 'Dudeney, Modern Puzzles, no. 183. Each round gains just 1.'],
        ja: ['小川のほとりで', 'デュードニー『現代のパズル』第183問。一巡ごとに1ずつしか進みません。'],
        zh: ['小溪边', '杜德尼《现代谜题》第183题。每一轮只能前进1。'],
      }),
    },
  ],
};
