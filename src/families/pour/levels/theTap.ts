import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const THE_TAP: Chapter = {
  name: 'theTap',
  caption: dictionary({
    en: ['The tap', 'Fill to the brim, pour away, and the total is no longer fixed.'],
    ja: ['蛇口と流し', '汲んだり捨てたり。もう合計は一定ではありません。'],
    zh: ['水龙头', '可以接满，也可以倒掉，总量不再固定。'],
  }),
  levels: [
    {
      id: 'pour_3-5_0-0_any-2_tap',
      best: 2,
      lesson: 'tap.2',
      caption: dictionary({
        en: ['Running water', 'Choose the tap, then a vessel, and it fills to the brim.'],
        ja: ['水を汲む', '蛇口を選んでから枡を選ぶと、満杯まで水が入ります。'],
        zh: ['打开水龙头', '先选水龙头，再选容器，就会接得满满的。'],
      }),
    },
    {
      id: 'pour_2-7_0-0_any-3_tap_drain',
      best: 4,
      lesson: 'tap.2-2.1-1.drain',
      caption: dictionary({
        en: ['Down the drain', 'Choose a vessel, then the drain, to make room.'],
        ja: ['流しに捨てる', '枡を選んでから流しを選ぶと、空にできます。'],
        zh: ['倒进水槽', '先选容器，再选水槽，就能腾出地方。'],
      }),
    },
    {
      id: 'pour_4-7_0-0_sum-10_tap_drain',
      best: 5,
      caption: dictionary({
        en: ['Fetch ten', 'Carry home exactly 10 in a 4 and a 7. Only the total counts.'],
        ja: ['10升の水汲み', '4升枡と7升枡で、ちょうど10升を持ち帰ります。合計さえ合えば十分です。'],
        zh: ['打十升水', '用4升和7升的容器恰好带回10升水，只看总量。'],
      }),
    },
    {
      id: 'pour_3-5_0-0_any-4_tap_drain',
      best: 6,
      method: 'cycle',
      caption: dictionary({
        en: ['Four from three and five', 'Measure 4 with a 3 and a 5. Which one do you fill first?'],
        ja: ['3と5から4を', '3升枡と5升枡で4升を量ります。先に汲むのはどちらでしょう。'],
        zh: ['三和五量出四', '用3升和5升的容器量出4升。先接哪一个？'],
      }),
    },
    {
      id: 'pour_4-9_0-0_any-6_tap_drain',
      best: 8,
      caption: dictionary({
        en: ['Round and round', 'Fill one, pour across, empty the other. Keep going the same way round.'],
        ja: ['ぐるぐる回す', '汲んで、移して、捨てる。同じ向きに繰り返してみましょう。'],
        zh: ['周而复始', '接满、倒过去、倒掉。沿着同一个方向重复试试。'],
      }),
    },
    {
      id: 'pour_3-5-5_3-5-5_0-0-4_drain',
      best: 6,
      caption: dictionary({
        en: ['No refills', 'A drain but no tap: what you pour away is gone.'],
        ja: ['覆水盆に返らず', '流しはあっても蛇口はなし。捨てた分は戻りません。'],
        zh: ['覆水难收', '只有水槽，没有水龙头：倒掉的就回不来了。'],
      }),
    },
  ],
};
