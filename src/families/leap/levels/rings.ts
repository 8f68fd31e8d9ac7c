import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const RINGS: Chapter = {
  name: 'rings',
  caption: dictionary({
    en: ['Round ponds', 'The last pad is next to the first, so there are two ways to everywhere.'],
    ja: ['丸い池', '最後の葉の隣は最初の葉。どこへ行くにも、道が二つあります。'],
    zh: ['圆形池塘', '最后一片荷叶挨着第一片，去哪里都有两条路。'],
  }),
  levels: [
    {
      id: 'leap_oBoAo_oAoBo_ring',
      best: 5,
      lesson: '2.1-1.5',
      caption: dictionary({
        en: ['Back to back', 'In a row these two could never swap. Here they meet on the far side.'],
        ja: ['背中合わせ', '一列では入れ替われない2匹も、輪なら向こう側で出会えます。'],
        zh: ['背对背', '排成一排时它们永远换不了位，在圆环上却能在另一头相遇。'],
      }),
    },
    {
      id: 'leap_o12345_o54321_ring',
      best: 6,
      method: 'sweep',
      caption: dictionary({
        en: ['Five grasshoppers', 'Reverse the order. Dudeney set this with more pieces, as the Grasshopper Puzzle.'],
        ja: ['5匹のバッタ', '並びを逆にしましょう。デュードニーの「バッタのパズル」を小さくしたものです。'],
        zh: ['五只蚱蜢', '把顺序倒过来。这是杜德尼“蚱蜢谜题”的缩小版。'],
      }),
    },
    {
      id: 'leap_o123456_o654321_ring',
      best: 11,
      caption: dictionary({
        en: ['Six grasshoppers', 'In a straight row these six need 21 moves. The ring saves ten.'],
        ja: ['6匹のバッタ', '一列なら21手かかる6匹も、輪にすれば10手短くなります。'],
        zh: ['六只蚱蜢', '排成一排要21步，围成圆环能省下10步。'],
      }),
    },
    {
      id: 'leap_AAAAoBBBB_ABABoABAB_ring',
      best: 15,
      caption: dictionary({
        en: ['The necklace', 'Thread white and black by turns, with no going back.'],
        ja: ['首飾り', '後戻りせずに、白と黒を交互に並べましょう。'],
        zh: ['项链', '不能后退，把黑白青蛙一只隔一只地串起来。'],
      }),
    },
    {
      id: 'leap_o12345678_o87654321_ring',
      best: 20,
      caption: dictionary({
        en: ['Eight grasshoppers', 'Dudeney’s own, larger ring is No. 215 in Amusements in Mathematics.'],
        ja: ['8匹のバッタ', 'さらに大きな原作は、デュードニー『Amusements in Mathematics』の215番です。'],
        zh: ['八只蚱蜢', '更大的原题是杜德尼《Amusements in Mathematics》的第215题。'],
      }),
    },
  ],
};
