import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const SQUARE_PONDS: Chapter = {
  name: 'squarePonds',
  caption: dictionary({
    en: ['Square ponds', 'Every row and every column is a little pond of its own.'],
    ja: ['四角い池', '縦の列も横の列も、それぞれが小さな池です。'],
    zh: ['方形池塘', '每一行、每一列，都是一个小池塘。'],
  }),
  setting: 'snow',
  levels: [
    {
      id: 'leap_xAx-AoB-xBx_xBx-BoA-xAx',
      best: 6,
      lesson: '2.5-8.2',
      task: dictionary({
        en: 'Each frog wants the pad opposite.',
        ja: 'どのカエルも、向かいの葉へ行きたがっています。',
        zh: '每只青蛙都想去对面的荷叶。',
      }),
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
      task: dictionary({
        en: 'Swap the colours, across and down.',
        ja: '縦にも横にも動いて、白と黒を入れ替えましょう。',
        zh: '横着走、竖着走，让黑白换位。',
      }),
      caption: dictionary({
        en: ['The small square', 'Swap the middle column, and stop to swap each row as the gap passes.'],
        ja: ['小さな正方形', '真ん中の列を入れ替えながら、空きが通るたびに横の行も入れ替えます。'],
        zh: ['小方阵', '交换中间一列，空位每到一行，就顺便交换那一行。'],
      }),
    },
    {
      id: 'leap_AAB-AAB-AoB-ABB-ABB_BBA-BBA-BoA-BAA-BAA',
      best: 22,
      task: dictionary({
        en: 'Swap seven a side, in five short rows.',
        ja: '五つの短い列で、7匹ずつを入れ替えましょう。',
        zh: '五短排，每边七只，全部换位。',
      }),
      caption: dictionary({
        en: ['Five terraces', 'Row by row takes 23. Let the gap leave by the side, and one move is saved.'],
        ja: ['五段の棚田', '一列ずつでは23手。空きを端から抜けさせると、1手縮まります。'],
        zh: ['五层梯田', '一排一排地换要23步。让空位从边上走，就能省下一步。'],
      }),
    },
    {
      id: 'leap_AAAxx-AAAxx-AAoBB-xxBBB-xxBBB_BBBxx-BBBxx-BBoAA-xxAAA-xxAAA',
      best: 46,
      task: dictionary({
        en: 'Two crews change ponds through one corner.',
        ja: '角の葉一枚を通って、二つの池を入れ替えましょう。',
        zh: '两队青蛙经过同一个角，互换池塘。',
      }),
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
      task: dictionary({
        en: 'Twelve a side, and one free pad. Swap them all.',
        ja: '12匹ずつに、空きは一つ。すべて入れ替えましょう。',
        zh: '每边十二只，只有一个空位，全部换位。',
      }),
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
