import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const SQUARE_PONDS: Chapter = {
  name: 'squarePonds',
  caption: dictionary({
    en: ['Square ponds', 'Every row and every column is a little pond of its own.'],
    ja: ['四角い池', '縦の列も横の列も、それぞれが小さな池です。'],
    zh: ['方形池塘', '每一行、每一列，都是一个小池塘。'],
  }),
  levels: [
    {
      id: 'leap_xAx-AoB-xBx_xBx-BoA-xAx',
      best: 6,
      lesson: '2.5-8.2',
      caption: dictionary({
        en: ['The crossing', 'Two streams share one empty pad.'],
        ja: ['十字路', '二つの流れに、空いている葉は一枚だけ。'],
        zh: ['十字路口', '两条小溪共用一片空荷叶。'],
      }),
    },
    {
      id: 'leap_AAB-AoB-ABB_BBA-BoA-BAA',
      best: 12,
      method: 'column',
      caption: dictionary({
        en: ['The small square', 'Swap the middle column, and stop to swap each row as the gap passes.'],
        ja: ['小さな正方形', '真ん中の列を入れ替えながら、空きが通るたびに横の行も入れ替えます。'],
        zh: ['小方阵', '交换中间一列，空位每到一行，就顺便交换那一行。'],
      }),
    },
    {
      id: 'leap_AAABB-AAoBB-AABBB_BBBAA-BBoAA-BBAAA',
      best: 27,
      caption: dictionary({
        en: ['Three rows', 'Three rows of two a side, and one gap to serve them all.'],
        ja: ['三段の池', '2匹ずつの列が三段。空きは全体で一つだけです。'],
        zh: ['三排青蛙', '三排都是一边两只，却只有一个空位。'],
      }),
    },
    {
      id: 'leap_AAAxx-AAAxx-AAoBB-xxBBB-xxBBB_BBBxx-BBBxx-BBoAA-xxAAA-xxAAA',
      best: 46,
      caption: dictionary({
        en: [
          'Fore and Aft',
          'Printed solutions: Ball 51 (1892), Hoffmann 52 (1893), Ball 48 (1896), Dudeney 46 (1898), Loyd 47 (1914).',
        ],
        ja: [
          'フォア・アンド・アフト',
          '刊行された解は、ボール51手（1892年）、ホフマン52手（1893年）、ボール48手（1896年）、デュードニー46手（1898年）、ロイド47手（1914年）。',
        ],
        zh: [
          '船头船尾',
          '出版过的解法：鲍尔51步（1892）、霍夫曼52步（1893）、鲍尔48步（1896）、杜德尼46步（1898）、劳埃德47步（1914）。',
        ],
      }),
    },
    {
      id: 'leap_AAABB-AAABB-AAoBB-AABBB-AABBB_BBBAA-BBBAA-BBoAA-BBAAA-BBAAA',
      best: 47,
      caption: dictionary({
        en: [
          'Lucas’s square',
          'The method in Rouse Ball’s Mathematical Recreations takes 48. Among 17,443,218 positions hides a shorter way.',
        ],
        ja: [
          'リュカの正方形',
          'ラウズ・ボール『数学遊戯』の方法では48手。17,443,218局面の中に、もっと短い道が隠れています。',
        ],
        zh: ['卢卡斯方阵', '劳斯·鲍尔《数学游戏》里的方法要48步。17,443,218个局面中藏着更短的路。'],
      }),
    },
  ],
};
