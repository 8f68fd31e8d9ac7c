import { dictionary } from '../../../i18n/dictionary';
import { counted } from '../../../i18n/phrases';

export const LEAP_HAND_WORDS = dictionary({
  en: {
    rule: 'One rule for every row',
    lead: 'Keep the colours taking turns along the row. Use the first line that is true.',
    lines: [
      'If a frog can jump, jump.',
      'If both colours can slide, slide the one that has just jumped (at the start, either).',
      'If only one frog can slide, slide it.',
    ],
    runs: 'The runs of colour',
    runsLead: 'Each colour moves a few times running, and then hands over. Choose a run to see where it ends.',
    run: (isWhite: boolean, moves: number) => `${isWhite ? 'White' : 'Black'}: ${counted(moves, 'move')}`,
    count: 'Why so many moves?',
    crossings: (whites: number, blacks: number, jumps: number) =>
      `Each white frog must pass each black one, and that takes one jump. Every crossing is a jump: ${whites} × ${blacks} = ${jumps}. Play, and watch them light up.`,
    picture: 'Each frog’s way from its start to its goal. White and black cross once for each pair.',
    distance: (whites: number, blacks: number, pads: number) =>
      `Each white frog goes ${blacks + 1} pads and each black one ${whites + 1}: ${pads} pads in all.`,
    rest: (jumps: number, slides: number) =>
      `A jump covers 2, so the jumps cover ${2 * jumps}. That leaves ${slides} for slides: one for each frog.`,
    jumps: (count: number) => counted(count, 'jump'),
    slides: (count: number) => counted(count, 'slide'),
    formula: (whites: number, blacks: number, moves: number) =>
      `With n white and m black it takes n × m + n + m moves. Here, ${whites} × ${blacks} + ${whites} + ${blacks} = ${moves}.`,
    task: (whites: number, blacks: number) => `${whites} white frogs and ${blacks} black. How many moves will it take?`,
    runsPattern: (most: number) =>
      `With equal sides the runs grow by one up to ${most}, which comes three times, and then shrink again.`,
  },
  ja: {
    rule: 'どの列にも効く規則',
    lead: '白と黒が交互に並ぶように進めます。上から見て、最初に当てはまる行を使います。',
    lines: [
      '跳び越せるカエルがいれば、跳び越す。',
      '白も黒も隣へ進めるなら、いま跳んだ色を進める（最初はどちらでも）。',
      '進めるのが1匹だけなら、それを進める。',
    ],
    runs: '色の続き方',
    runsLead: '同じ色が何手か続いてから、交代します。選ぶと、その終わりの局面が見えます。',
    run: (isWhite, moves) => `${isWhite ? '白' : '黒'}：${moves}手`,
    count: 'なぜこの手数？',
    crossings: (whites, blacks, jumps) =>
      `どの白も、どの黒とも一度すれ違い、そのたびに1回跳び越します。交点の数が跳ぶ回数で、${whites} × ${blacks} = ${jumps}。動かすと交点が光ります。`,
    picture: 'それぞれのカエルの、最初から目標までの道筋。白と黒の組ごとに一度交わります。',
    distance: (whites, blacks, pads) =>
      `白は1匹あたり葉${blacks + 1}枚分、黒は${whites + 1}枚分進むので、全部で${pads}枚分です。`,
    rest: (jumps, slides) =>
      `跳び越しは2枚分なので、合わせて${2 * jumps}枚分。残る${slides}枚分が隣へ進む手で、カエルの数と同じです。`,
    jumps: (count) => `跳び越し${count}回`,
    slides: (count) => `隣へ${count}回`,
    formula: (whites, blacks, moves) =>
      `白n匹と黒m匹なら n × m + n + m 手です。ここでは ${whites} × ${blacks} + ${whites} + ${blacks} = ${moves}。`,
    task: (whites, blacks) => `白${whites}匹と黒${blacks}匹。何手かかるでしょう？`,
    runsPattern: (most) => `左右が同じ数なら、続く手数は1ずつ増えて${most}が3回並び、また減っていきます。`,
  },
  zh: {
    rule: '一条规则，每排都管用',
    lead: '让两种颜色一直间隔着排。从上往下看，用第一条成立的。',
    lines: ['有青蛙能跳，就跳。', '两种颜色都能平移时，移刚跳过的那种（开局时任选）。', '只有一只能平移时，就移它。'],
    runs: '颜色的节奏',
    runsLead: '一种颜色连走几步，再换另一种。点一段，就能看到它结束时的局面。',
    run: (isWhite, moves) => `${isWhite ? '白' : '黑'}：${moves}步`,
    count: '为什么是这么多步？',
    crossings: (whites, blacks, jumps) =>
      `每只白蛙都要和每只黑蛙交错一次，每次交错要跳一下。交点数就是跳的次数：${whites} × ${blacks} = ${jumps}。走一走，看交点亮起来。`,
    picture: '每只青蛙从起点到终点的路线。每一对白蛙和黑蛙相交一次。',
    distance: (whites, blacks, pads) => `每只白蛙要走${blacks + 1}格，每只黑蛙要走${whites + 1}格，一共${pads}格。`,
    rest: (jumps, slides) => `跳一次走2格，共${2 * jumps}格。剩下的${slides}格靠平移，正好等于青蛙的只数。`,
    jumps: (count) => `跳${count}次`,
    slides: (count) => `平移${count}次`,
    formula: (whites, blacks, moves) =>
      `n只白蛙和m只黑蛙要走 n × m + n + m 步。这里是 ${whites} × ${blacks} + ${whites} + ${blacks} = ${moves}。`,
    task: (whites, blacks) => `${whites}只白蛙和${blacks}只黑蛙，要走多少步？`,
    runsPattern: (most) => `两边一样多时，连走的步数逐次加一，${most}出现三次，然后再逐次减少。`,
  },
});
