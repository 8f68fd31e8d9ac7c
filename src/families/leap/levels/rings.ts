import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const RINGS: Chapter = {
  name: 'rings',
  caption: dictionary({
    en: ['Round ponds', 'The last pad is next to the first, which is sometimes a short cut and sometimes a trap.'],
    ja: ['丸い池', '最後の葉の隣は最初の葉。近道にもなれば、わなにもなります。'],
    zh: ['圆形池塘', '最后一片荷叶挨着第一片：有时是近路，有时是陷阱。'],
  }),
  setting: 'lotus',
  levels: [
    {
      id: 'leap_oBoAo_oAoBo_ring',
      best: 5,
      lesson: '2.1-1.5',
      task: dictionary({
        en: 'Swap the two, by way of the far side.',
        ja: '向こう側を回って、2匹を入れ替えましょう。',
        zh: '绕到另一头，让两只青蛙换位。',
      }),
      caption: dictionary({
        en: ['Back to back', 'In a row these two could never swap. Here they meet on the far side.'],
        ja: ['背中合わせ', '一列では入れ替われない2匹も、輪なら向こう側で出会えます。'],
        zh: ['背对背', '排成一排时它们永远换不了位，在圆环上却能在另一头相遇。'],
      }),
    },
    {
      id: 'leap_o12345_o52341_ring',
      best: 3,
      lesson: '2.1-6.2',
      task: dictionary({
        en: 'Frogs 1 and 5 want each other’s pads.',
        ja: '1番と5番の場所を入れ替えましょう。',
        zh: '让1号和5号互换位置。',
      }),
      caption: dictionary({
        en: ['Numbered frogs', 'Each number is a colour of its own, and goes either way.'],
        ja: ['背番号つき', '番号ごとに別の色と考えます。どちら向きにも動けます。'],
        zh: ['带号码的青蛙', '每个号码算一种颜色，前后都能走。'],
      }),
    },
    {
      id: 'leap_o12345_o54321_ring',
      best: 6,
      method: 'sweep',
      task: dictionary({
        en: 'Make the numbers run the other way round.',
        ja: '番号の並びを、逆回りにしましょう。',
        zh: '让号码反着排一圈。',
      }),
      caption: dictionary({
        en: ['Five grasshoppers', 'Reverse the order. Dudeney set this with more pieces, as the Grasshopper Puzzle.'],
        ja: ['5匹のバッタ', '並びを逆にしましょう。デュードニーの「バッタのパズル」を小さくしたものです。'],
        zh: ['五只蚱蜢', '把顺序倒过来。这是杜德尼“蚱蜢谜题”的缩小版。'],
      }),
    },
    {
      id: 'leap_AAoBB_BBoAA_ring',
      best: 8,
      task: dictionary({
        en: 'Swap the pairs, and don’t get carried away.',
        ja: '2匹ずつ入れ替えましょう。跳びすぎに注意。',
        zh: '让两对青蛙换位，别跳过了头。',
      }),
      caption: dictionary({
        en: ['Once too often', 'A ring offers extra jumps. Not every one brings you nearer home.'],
        ja: ['跳びすぎ', '輪の上では、次々に跳べてしまいます。でも、家に近づくとは限りません。'],
        zh: ['跳过了头', '圆环上能跳的机会更多，却不是每一跳都离家更近。'],
      }),
    },
    {
      id: 'leap_AAAAoBBBB_ABABoABAB_ring',
      best: 15,
      task: dictionary({
        en: 'String them like beads: white, black, white, black.',
        ja: '数珠のように、白、黒、白、黒と並べましょう。',
        zh: '像串珠子一样：白、黑、白、黑。',
      }),
      caption: dictionary({
        en: ['The necklace', 'Thread white and black by turns, with no going back.'],
        ja: ['首飾り', '後戻りせずに、白と黒を交互に並べましょう。'],
        zh: ['项链', '不能后退，把黑白青蛙一只隔一只地串起来。'],
      }),
    },
  ],
};
