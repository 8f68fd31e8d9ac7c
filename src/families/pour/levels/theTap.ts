import type { Chapter } from '../../../core/level';
import { dictionary } from '../../../i18n/dictionary';

export const THE_TAP: Chapter = {
  name: 'theTap',
  caption: dictionary({
    en: ['The tap', 'Fill to the brim, pour away, and the total is no longer fixed.'],
    ja: ['蛇口と流し', '汲んだり捨てたり。もう合計は一定ではありません。'],
    zh: ['水龙头', '可以接满，也可以倒掉，总量不再固定。'],
  }),
  setting: 'spring',
  levels: [
    {
      id: 'pour_2-7_0-0_any-3_tap_drain',
      best: 4,
      lesson: 'tap.2-2.1-1.drain',
      task: dictionary({
        en: 'Draw exactly 3 from the spring.',
        ja: '湧き水を、ちょうど3升汲みましょう。',
        zh: '从山泉里打恰好3升水。',
      }),
      caption: dictionary({
        en: ['Running water', 'The tap fills a vessel to the brim, and the drain empties one.'],
        ja: ['水を汲む', '蛇口で枡を満杯にし、流しで空にできます。'],
        zh: ['活水', '水龙头能把容器接满，水槽能把它倒空。'],
      }),
    },
    {
      id: 'pour_3-5_0-0_any-4_tap_drain',
      best: 6,
      method: 'cycle',
      task: dictionary({
        en: 'The kettle takes exactly 4.',
        ja: '釜に入れる水は、ちょうど4升。',
        zh: '烧水要恰好4升。',
      }),
      caption: dictionary({
        en: ['Four from three and five', 'Measure 4 with a 3 and a 5. Which one do you fill first?'],
        ja: ['3と5から4を', '3升枡と5升枡で4升を量ります。先に汲むのはどちらでしょう。'],
        zh: ['三和五量出四', '用3升和5升的容器量出4升。先接哪一个？'],
      }),
    },
    {
      id: 'pour_3-7_0-0_any-6_tap_drain',
      best: 4,
      task: dictionary({
        en: 'A traveller asks for 6, and is in a hurry.',
        ja: '急ぎの旅人が、6升ほしいそうです。',
        zh: '赶路的旅人急着要6升水。',
      }),
      caption: dictionary({
        en: ['In a hurry', 'The usual way takes 14 moves. Look at the numbers before you begin.'],
        ja: ['急ぎの旅人', 'いつものやり方では14手。始める前に、数をよく見ましょう。'],
        zh: ['赶路人', '照老办法要14步。动手之前，先看看这几个数。'],
      }),
    },
    {
      id: 'pour_4-7_0-0_sum-10_tap_drain',
      best: 5,
      task: dictionary({
        en: 'Carry home 10, in both vessels together.',
        ja: '二つの枡で、合わせて10升持ち帰りましょう。',
        zh: '两个容器合起来，带10升水回家。',
      }),
      caption: dictionary({
        en: ['Fetch ten', 'Carry home exactly 10 in a 4 and a 7. Only the total counts.'],
        ja: ['10升の水汲み', '4升枡と7升枡で、ちょうど10升を持ち帰ります。合計さえ合えば十分です。'],
        zh: ['打十升水', '用4升和7升的容器恰好带回10升水，只看总量。'],
      }),
    },
    {
      id: 'pour_21-127-3_0-0-0_any-100_tap_drain',
      best: 5,
      task: dictionary({
        en: 'Three odd jars, and an order for 100.',
        ja: '半端なかめが三つ。注文は100升です。',
        zh: '三个古怪的水罐，要量出100升。',
      }),
      caption: dictionary({
        en: ['Luchins’s jars', 'One of the jar problems of Luchins’s experiment on mental set.'],
        ja: ['ルーチンスの水がめ', '思考の「構え」を調べたルーチンスの実験に出てくる問題の一つです。'],
        zh: ['卢钦斯的水罐', '卢钦斯研究思维定势的实验中的一道量水题。'],
      }),
    },
    {
      id: 'pour_19-42-4_0-0-0_any-15_tap_drain',
      best: 2,
      task: dictionary({
        en: 'Three more jars, and an order for 15.',
        ja: '別のかめが三つ。今度の注文は15升です。',
        zh: '又是三个水罐，这次要15升。',
      }),
      caption: dictionary({
        en: ['The same again?', 'What worked for Luchins’s jars works here too. That is the trap.'],
        ja: ['また同じ手で？', 'ルーチンスの水がめと同じ手順でも解けます。それが、わなです。'],
        zh: ['如法炮制？', '上一题的办法在这里也行得通，而这正是陷阱。'],
      }),
    },
    {
      id: 'pour_3-5-5_3-5-5_0-0-4_drain',
      best: 6,
      task: dictionary({
        en: 'No tap this time. Keep only 4, in the last vessel.',
        ja: '今度は汲めません。最後の枡に4升だけ残して。',
        zh: '不能再接水。只在最后一个容器里留4升。',
      }),
      caption: dictionary({
        en: ['No refills', 'A drain but no tap: what you pour away is gone.'],
        ja: ['覆水盆に返らず', '流しはあっても蛇口はなし。捨てた分は戻りません。'],
        zh: ['覆水难收', '只有水槽，没有水龙头：倒掉的就回不来了。'],
      }),
    },
    {
      id: 'pour_3-4-9_0-0-0_any-2-2_tap_drain',
      best: 7,
      task: dictionary({
        en: 'Two pilgrims want 2 each, in separate vessels.',
        ja: '二人の巡礼に2升ずつ、別々の枡で。',
        zh: '两位香客各要2升，分开装。',
      }),
      caption: dictionary({
        en: ['Two pilgrims', 'One 2 can come from the smallest vessel, and the other from the largest.'],
        ja: ['二人の巡礼', '一つ目の2升はいちばん小さい枡から、二つ目はいちばん大きい枡から作れます。'],
        zh: ['两位香客', '一份2升可以从最小的容器量出，另一份从最大的量出。'],
      }),
    },
  ],
};
