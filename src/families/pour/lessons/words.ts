import { dictionary } from '../../../i18n/dictionary';
import { counted, figure } from '../../../i18n/phrases';

/** Vessels arrive by name, and amounts as text. A `store` of null is the tap and the drain. */
export const POUR_HAND_WORDS = dictionary({
  en: {
    cycle: 'The cycle',
    cycleLead: 'Send the oil round and round, always the same way. Use the first line that is true.',
    lines: (store: string | null, first: string, second: string) => [
      `If ${first} is empty, fill it ${store ? `from ${store}` : 'at the tap'}.`,
      `If ${second} is full, empty it ${store ? `into ${store}` : 'away'}.`,
      `Otherwise pour ${first} into ${second}.`,
    ],
    direction: 'Which way round',
    fillFirst: (name: string, moves: number | null) =>
      `Fill ${name}: ${moves === null ? 'no win found' : counted(moves, 'move')}`,
    sum: (first: string, second: string, sum: string) =>
      `Count fills of ${first} and emptyings of ${second}. Together they hold ${sum}.`,
    sumBroken: 'No neat sum here: that needs both to start empty, and every fill and emptying to be a whole one.',
    isShortest: (fewest: number) =>
      `You cannot tell beforehand which way round is quicker, so try both. Here the quicker takes ${counted(fewest, 'move')}, and nothing is shorter.`,
    isNotShortest: (moves: number, fewest: number) =>
      `Here the cycle is not the shortest way. It takes ${counted(moves, 'move')}, but a search finds ${figure(fewest)}.`,
    neverWins: (most: number) => `Followed for up to ${figure(most)} moves, neither way round reaches this goal.`,
    table: 'The billiard table',
    tableLead: (across: string, up: string) =>
      `Each point is a position: along for ${across}, up for ${up}. A pour rolls the ball straight to an edge. Choose an orange point to pour, and aim for a red ring.`,
    tableBounce: 'Let the ball bounce on and never turn back: that is the cycle.',
    tableCut: (store: string) => `A corner is cut off where ${store} could not make up the rest.`,
    tableTask: (task: string) => `${task} The table will stand beside your board.`,
    measures: 'What can be measured?',
    measuresLead: 'Each amount, with the fewest moves that put it in a vessel. Choose one to play it.',
    fewest: (moves: number) => counted(moves, 'move'),
    never: 'never',
    unknown: 'not found',
    moreAmounts: 'More amounts',
    pattern: 'What do the possible amounts have in common?',
    factor: (factor: string) =>
      `They are all multiples of ${factor}. So is every size here, and a pour only adds and takes away, so nothing else can ever turn up. ${factor} is the common factor.`,
    neverFull: (factor: string) =>
      `They are all multiples of ${factor}. A vessel whose size is not a multiple of ${factor} never gets full here, so its size makes no difference.`,
    noFactor: 'They share no factor this time. Try these vessels instead, and look for gaps:',
    gapsExample: '12, 9 and 6',
    stages: 'One share at a time',
    stagesLead: 'Set a share aside and never touch it again. What is left is a smaller puzzle.',
    stage: (stage: number, first: number, last: number) =>
      `Stage ${stage}: ${first === last ? `move ${first}` : `moves ${first} to ${last}`}`,
    until: (clause: string) => `Work until ${clause}.`,
    prepare: 'Get ready for the cycle.',
    finish: 'Finish with what is left.',
    atWork: (names: string) => `At work: ${names}.`,
    isCycle: 'This stage is the cycle:',
    isShort: 'It is short enough to find by trying.',
    needsSearch: 'No rule is known for this stage. That is why a search is needed.',
    offPlan: 'You have left this solution. Choose a stage to come back to it.',
    task: (title: string, goal: string) => `${title}. ${goal}`,
  },
  ja: {
    cycle: 'ぐるぐる回す',
    cycleLead: '油をいつも同じ向きに回します。上から見て、最初に当てはまる行を使います。',
    lines: (store, first, second) => [
      `${first}が空なら、${store ?? '蛇口'}からくむ。`,
      `${second}が満杯なら、${store ? `${store}に戻す` : '捨てる'}。`,
      `どちらでもなければ、${first}から${second}へ注ぐ。`,
    ],
    direction: '回す向き',
    fillFirst: (name, moves) => `${name}にくむ：${moves === null ? '解は見つからず' : `${figure(moves)}手`}`,
    sum: (first, second, sum) => `${first}にくんだ回数と、${second}をあけた回数から、二つの合計は ${sum}。`,
    sumBroken:
      'ここでは、きれいな式になりません。式になるのは、二つとも空から始めて、毎回ちょうど一杯ずつくんだりあけたりしたときです。',
    isShortest: (fewest) =>
      `どちら回りが早いかは前もって分からないので、両方試します。ここでは早いほうが${figure(fewest)}手で、これが最短です。`,
    isNotShortest: (moves, fewest) =>
      `この問題では、回す方法は最短ではありません。${figure(moves)}手かかりますが、探索すると${figure(fewest)}手で解けます。`,
    neverWins: (most) => `どちら回りでも、${figure(most)}手以内にはこの目標に着きません。`,
    table: 'ビリヤード台',
    tableLead: (across, up) =>
      `点は局面で、横が${across}、斜め上が${up}の量です。注ぐと、玉は縁までまっすぐ転がります。だいだい色の点を選んで、赤い輪を目指しましょう。`,
    tableBounce: '引き返さずに跳ね返り続けると、それが「ぐるぐる回す」方法です。',
    tableCut: (store) => `${store}で残りを合わせられない所は、角が欠けています。`,
    tableTask: (task) => `${task}盤面の隣にビリヤード台が出ます。`,
    measures: 'どの量が量れる？',
    measuresLead: 'それぞれの量と、それを量る最少の手数です。選ぶと遊べます。',
    fewest: (moves) => `${figure(moves)}手`,
    never: '不可能',
    unknown: '未発見',
    moreAmounts: '続きを見る',
    pattern: '量れる量に共通することは？',
    factor: (factor) =>
      `どれも${factor}の倍数です。ここの量はすべて${factor}の倍数で、注いでも足し引きが起きるだけなので、ほかの量は現れません。${factor}は最大公約数です。`,
    neverFull: (factor) =>
      `どれも${factor}の倍数です。容量が${factor}の倍数でない枡は、ここでは満杯にならないので、その容量は関係しません。`,
    noFactor: '今回は共通の約数がありません。次の枡で、抜けている量を探してみましょう：',
    gapsExample: '12と9と6',
    stages: '一人分ずつ',
    stagesLead: '一人分を取り分けたら、もう触りません。残りは、ひと回り小さい問題になります。',
    stage: (stage, first, last) => `段階${stage}：${first === last ? first : `${first}〜${last}`}手目`,
    until: (clause) => `ねらい：${clause}。`,
    prepare: '回す準備をします。',
    finish: '残りで仕上げます。',
    atWork: (names) => `使うのは${names}。`,
    isCycle: 'この段階は「ぐるぐる回す」方法です：',
    isShort: '短いので、試せば見つかります。',
    needsSearch: 'この段階の規則は分かっていません。だから探索が必要です。',
    offPlan: 'この解答から外れました。段階を選ぶと戻れます。',
    task: (title, goal) => `${title}。${goal}`,
  },
  zh: {
    cycle: '循环倒法',
    cycleLead: '让油始终朝一个方向转圈。从上往下看，用第一条成立的。',
    lines: (store, first, second) => [
      `如果${first}空了，就从${store ?? '水龙头'}装满。`,
      `如果${second}满了，就${store ? `倒回${store}` : '倒掉'}。`,
      `否则，把${first}倒进${second}。`,
    ],
    direction: '转圈的方向',
    fillFirst: (name, moves) => `先装${name}：${moves === null ? '未找到解' : `${figure(moves)}步`}`,
    sum: (first, second, sum) => `数一数${first}装了几次、${second}倒了几次，两者合起来有 ${sum}。`,
    sumBroken: '这里列不出整齐的算式：两个容器要从空的开始，而且每次都整份装满、整份倒掉才行。',
    isShortest: (fewest) =>
      `事先看不出哪个方向更快，所以两个都试试。这里较快的一个要${figure(fewest)}步，没有更短的了。`,
    isNotShortest: (moves, fewest) =>
      `在这道题里，循环倒法不是最短的：它要${figure(moves)}步，而搜索能找到${figure(fewest)}步的解法。`,
    neverWins: (most) => `不论哪个方向，${figure(most)}步之内都到不了这个目标。`,
    table: '台球桌',
    tableLead: (across, up) =>
      `每个点是一个局面：横向是${across}的量，斜向上是${up}的量。倒一次油，球就直滚到桌边。点橙色的点来倒油，目标是红圈。`,
    tableBounce: '让球一直反弹、不走回头路，这就是循环倒法。',
    tableCut: (store) => `${store}凑不出余量的地方，桌角就缺了一块。`,
    tableTask: (task) => `${task}台球桌会摆在棋盘旁边。`,
    measures: '能量出哪些量？',
    measuresLead: '下面是每个量，以及量出它的最少步数。点一个就能玩。',
    fewest: (moves) => `${figure(moves)}步`,
    never: '不可能',
    unknown: '未找到',
    moreAmounts: '更多的量',
    pattern: '能量出的量有什么共同点？',
    factor: (factor) =>
      `它们都是${factor}的倍数。这里每个量都是${factor}的倍数，而倒油只是加加减减，所以不会出现别的量。${factor}就是最大公因数。`,
    neverFull: (factor) =>
      `它们都是${factor}的倍数。容量不是${factor}的倍数的容器在这里永远装不满，所以它的容量不起作用。`,
    noFactor: '这次它们没有公因数。换成下面这组容器，找找缺了哪些量：',
    gapsExample: '12、9和6',
    stages: '一份一份来',
    stagesLead: '分出一份后就不再动它，剩下的就是一道更小的题。',
    stage: (stage, first, last) => `阶段${stage}：第${first === last ? first : `${first}至${last}`}步`,
    until: (clause) => `要做到：${clause}。`,
    prepare: '为循环做准备。',
    finish: '用剩下的收尾。',
    atWork: (names) => `用到：${names}。`,
    isCycle: '这一阶段就是循环倒法：',
    isShort: '步数很少，试一试就能找到。',
    needsSearch: '这一阶段没有已知的规则，所以才需要搜索。',
    offPlan: '你已经离开了这个解法。选一个阶段就能回来。',
    task: (title, goal) => `${title}。${goal}`,
  },
});
