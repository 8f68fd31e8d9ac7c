import { dictionary } from '../../../i18n/dictionary';
import { capitalised, counted } from '../../../i18n/phrases';

/** A cue and an action for each line of a method. */
type Lines = Record<string, readonly [cue: string, action: string]>;

/** Vessels arrive by name, and amounts as text. A `store` of null is the tap and the drain. */
export const POUR_LESSON_WORDS = dictionary({
  en: {
    cycleLead: (store: string | null, first: string, second: string) =>
      `Send it round one way, again and again: from ${store ?? 'the tap'} to ${first}, on to ${second}, and ${store ? 'back' : 'away'}.`,
    cycleLines: (store: string | null, first: string, second: string): Lines => ({
      fill: [`${capitalised(first)} is empty.`, `Fill ${first} ${store ? `from ${store}` : 'at the tap'}.`],
      pour: [`${capitalised(first)} is not empty, and ${second} has room.`, `Pour ${first} into ${second}.`],
      empty: [`${capitalised(second)} is full.`, `Empty ${second} ${store ? `back into ${store}` : 'down the drain'}.`],
    }),
    keepItGoing: 'Which pour keeps it going round?',
    ifEmpty: (size: string) => `if ${size} is empty`,
    ifFull: (size: string) => `if ${size} is full`,
    harms: {
      spoilsShare: 'That spoils a share that was finished.',
      outside: 'That brings in another vessel, which this round does not use.',
      tooSoon: 'Too soon: only whole fills and emptyings keep the count.',
      wrongWay: 'That sends it round the wrong way.',
    },
    cycleSummary: (first: string, second: string) => [
      `Is ${first} empty? Fill it.`,
      `Is ${second} full? Empty it.`,
      `Otherwise pour ${first} into ${second}.`,
    ],
    makes: (amount: string) => `That makes ${amount}.`,
    whichSumHeld: (first: string, second: string, held: string) =>
      `You only ever filled ${first} and emptied ${second}. Together they now hold ${held}. Which sum gives that?`,
    sumFound: (fills: number, emptyings: number) =>
      `Yes: ${counted(fills, 'fill')}, ${counted(emptyings, 'emptying')}. The cycle works out sums.`,
    otherWay: (first: string, moves: number) =>
      `The other way, from ${first}, wins too. Guess: how does it compare with ${counted(moves, 'move')}?`,
    comparisons: ['Shorter', 'The same', 'Longer'],
    otherWayTakes: (isRight: boolean, moves: number) =>
      `${isRight ? 'Yes, the' : 'The'} other way round takes ${counted(moves, 'move')}. It is hard to tell beforehand, so try both.`,

    addAndTake: 'Full vessels can be added and taken away.',
    useWhatIsLeft: 'Use only the vessels that are left.',
    newPlan: 'That changes the plan.',
    shorterSum: 'The next has a shorter sum.',
    whichSum: (share: string) => `Which sum makes ${share}?`,
    whichMultiple: (size: string, share: string, other: string) =>
      `Which multiple of ${size} is just ${share} more than a multiple of ${other}?`,
    noMultiple: (tried: string, share: string, rest: string, other: string) =>
      `${tried} − ${share} is ${rest}, no multiple of ${other}.`,
    oneFirst: 'Make just one share first.',
    sumIsRecipe: (size: string, others: string) =>
      `Yes. Now pour it: each ${size} is a fill, and each ${others} is poured off.`,
    addUp: 'Yes. Collect them in one place.',
    oneMeasure: (share: string) => `One share at a time: one vessel measures exactly ${share}.`,
    shareCues: (share: string, from: string, to: string): Record<string, string> => ({
      tidy: `What is in ${from} is no part of the sum, so clear it.`,
      spare: `Nothing more to measure: what is in ${from} is left over.`,
      carry: `The ${share} is measured. Keep it in ${to}, which you can spare from now on.`,
      switch: `One term of the sum has been poured off. The next goes into ${to}.`,
      serve: `The ${share} is measured, and ${to} is waiting.`,
      last: `All that is left makes the last ${share}, for ${to}.`,
    }),
    shareMade: (share: string) => `One ${share} is in its place. Leave it there.`,
    whereToKeep: (share: string) =>
      `A vessel that keeps a share can measure no more. Where will you keep this ${share}, so that the others can still make the next?`,
    whichToKeep:
      'A vessel that keeps a share can measure no more. Which share will you make first, so that the others can still make the next?',
    keepIn: (share: string, home: string) => `${share} in ${home}`,
    tooFewLeft: (sizes: string) => `That leaves only ${sizes}, and this method cannot make the next from that.`,
    enoughLeft: (sizes: string) => `Yes: that leaves ${sizes} for the next.`,
    measuresLeft: (sizes: string) => `Left to measure with: ${sizes}`,
    howNext: (share: string) =>
      `A vessel that keeps a share can measure no more. Can the others still make the next ${share}?`,
    sameSum: 'Yes, by the same sum',
    newSum: 'Only by a new one',
    stillFree: (sum: string) => `No need: ${sum} uses only vessels that are left.`,
    sameAgain: 'The same sum will do again.',
    sharesSummary: [
      'Keep a share where the vessels that are left can still make the next.',
      'Find the shortest sum that you can pour.',
      'Fill, pour on and empty. Repeat.',
    ],
    sharesShortCut: 'Leftovers can be used, and any vessel can measure.',

    backwardsTip: 'Undo a pour: it must have left a vessel empty or full.',
    watchPours: 'After every pour, what is true of the two vessels?',
    emptyOrFull: ['One is empty or full', 'One is half full', 'Not always. Watch what makes a pour stop.'],
    pourStops: 'A pour stops only when its source runs dry or its target fills.',
    watchAmounts: 'What do the amounts have in common?',
    multiples: (factor: string) => [
      `All are multiples of ${factor}`,
      'Nothing',
      'Pour some more, and list the amounts.',
    ],
    factor: (factor: string, butDrinkers: boolean) =>
      `Every ${butDrinkers ? 'vessel’s size, drinkers aside,' : 'size here'} is a multiple of ${factor}, and a pour only adds and takes away. So nothing else can ever turn up.`,
    neverFull: (factor: string) =>
      `Only multiples of ${factor} turn up. A vessel of any other size never gets full here, so it measures nothing.`,
    notAMultiple: (amount: string) => `The goal needs ${amount}, which is not one.`,
    watchGoal: 'Which amount in the goal stays out of reach?',
    holders: { sum: 'the vessels together', any: 'a vessel', another: 'another' },
    holding: (holder: string, amount: string) => `${holder} holds ${amount}`,
    neverHolds: (condition: string, holder: string, amount: string) =>
      `${condition ? `While ${condition}, ${holder}` : capitalised(holder)} can never hold ${amount}.`,
    onlyAmounts: (amounts: string) => `The only amounts possible there: ${amounts}.`,
  },
  ja: {
    cycleLead: (store, first, second) =>
      `同じ向きに回し続けます。${store ?? '蛇口'}から${first}、${second}と通り、${store ? '元' : '流し'}へ。`,
    cycleLines: (store, first, second) => ({
      fill: [`${first}が空です。`, `${store ?? '蛇口'}から${first}にくみましょう。`],
      pour: [`${first}には残りがあり、${second}にはまだ入ります。`, `${first}から${second}へ注ぎましょう。`],
      empty: [`${second}が満杯です。`, `${second}の中身を${store ? `${store}に戻し` : '捨て'}ましょう。`],
    }),
    keepItGoing: '同じ向きに回し続けるには？',
    ifEmpty: (size) => `${size}が空なら`,
    ifFull: (size) => `${size}が満杯なら`,
    harms: {
      spoilsShare: 'せっかくできた一人分が崩れます。',
      outside: '回すのに使うのは三つだけです。',
      tooSoon: 'まだ早すぎます。くむのも、あけるのも、一杯ずつです。',
      wrongWay: 'それでは逆回りです。',
    },
    cycleSummary: (first, second) => [
      `${first}が空なら、くむ。`,
      `${second}が満杯なら、あける。`,
      `ほかは${first}から${second}へ注ぐ。`,
    ],
    makes: (amount) => `それは${amount}になります。`,
    whichSumHeld: (first, second, held) =>
      `${first}にくみ、${second}をあけるだけで、二つの合計は${held}升になりました。それを表す式は？`,
    sumFound: (fills, emptyings) => `そう、${fills}回くんで${emptyings}回あけました。回すことは計算なのです。`,
    otherWay: (first, moves) => `${first}から逆向きに回しても解けます。${moves}手と比べてどうなるでしょう？`,
    comparisons: ['短い', '同じ', '長い'],
    otherWayTakes: (isRight, moves) =>
      `${isRight ? 'そう、' : ''}逆回りは${moves}手です。前もっては分かりにくいので、両方試しましょう。`,

    addAndTake: '枡一杯ずつなら足し引きできます。',
    useWhatIsLeft: '残った枡だけを使います。',
    newPlan: '方針が変わりました。',
    shorterSum: '次は、もっと短い式があります。',
    whichSum: (share) => `${share}になる式はどれでしょう？`,
    whichMultiple: (size, share, other) => `${size}の倍数のうち、${other}の倍数よりちょうど${share}大きいのは？`,
    noMultiple: (tried, share, rest, other) => `${tried} − ${share} は${rest}で、${other}の倍数ではありません。`,
    oneFirst: 'まず一人分だけ作ります。',
    sumIsRecipe: (size, others) => `そう。式のとおりに、${size}升はくみ、${others}升は取り分けます。`,
    addUp: 'そう。その回数だけくんで、一か所に集めます。',
    oneMeasure: (share) => `一人分ずつ作ります。ちょうど${share}升の枡があります。`,
    shareCues: (share, from, to) => ({
      tidy: `${from}の中身は式に使わないので、あけます。`,
      spare: `量るのは終わり。${from}の中身は余りです。`,
      carry: `${share}升が量れました。この先使わない${to}に納めます。`,
      switch: `その枡の分は引き終わりました。式の続きは${to}です。`,
      serve: `${share}升が量れました。${to}が待っています。`,
      last: `残りがそのまま最後の${share}升です。${to}に集めます。`,
    }),
    shareMade: (share) => `${share}升が一つできました。もう触りません。`,
    whereToKeep: (share) =>
      `一人分を納めた枡では、もう量れません。残りの枡で次も作れるように、この${share}升はどこに納めますか？`,
    whichToKeep: '一人分を納めた枡では、もう量れません。残りの枡で次も作れるように、どれから作りますか？',
    keepIn: (share, home) => `${home}に${share}升`,
    tooFewLeft: (sizes) => `それでは量れる枡が${sizes}升だけになり、この方法では次の分を作れません。`,
    enoughLeft: (sizes) => `そう、${sizes}升で次も作れます。`,
    measuresLeft: (sizes) => `量るのに使える枡：${sizes}升`,
    howNext: (share) => `一人分を納めた枡では、もう量れません。残りの枡で、次の${share}升も作れますか？`,
    sameSum: '同じ式で作れる',
    newSum: '別の式が要る',
    stillFree: (sum) => `${sum} に使う枡は、まだ残っています。`,
    sameAgain: '同じ式がもう一度使えます。',
    sharesSummary: [
      '残りの枡で次も作れるように、納める枡を選ぶ。',
      '注げる式のうち、いちばん短いものを探す。',
      'くむ、移す、あける。これを繰り返す。',
    ],
    sharesShortCut: '余りも使えますし、どの入れ物でも量れます。',

    backwardsTip: '一手戻すには、空か満杯の枡に目をつけます。',
    watchPours: '注いだあと、いつも言えることは？',
    emptyOrFull: ['どれかが空か満杯', 'どれかが半分', 'そうとは限りません。注ぐのが止まるのはいつでしょう？'],
    pourStops: '注ぐのが止まるのは、元が空になるか、先が満杯になるときだけです。',
    watchAmounts: '出てくる量に共通することは？',
    multiples: (factor) => [`どれも${factor}の倍数`, '特にない', 'もう少し注いで、量を書き出してみましょう。'],
    factor: (factor, butDrinkers) =>
      `${butDrinkers ? '飲み手を除く' : 'ここの'}容量はすべて${factor}の倍数で、注いでも足し引きが起きるだけです。ほかの量は現れません。`,
    neverFull: (factor) =>
      `現れるのは${factor}の倍数だけです。ほかの容量の枡は満杯にならないので、量る役に立ちません。`,
    notAMultiple: (amount) => `目標の${amount}升は、その倍数ではありません。`,
    watchGoal: '目標のうち、どうしてもできないのはどこでしょう？',
    holders: { sum: '全部の合計', any: 'どれかの枡', another: '別の枡' },
    holding: (holder, amount) => `${holder}が${amount}升`,
    neverHolds: (condition, holder, amount) =>
      `${condition && `${condition}のとき、`}${holder}が${amount}升になることはありません。`,
    onlyAmounts: (amounts) => `そこに現れる量は${amounts}だけです。`,
  },
  zh: {
    cycleLead: (store, first, second) =>
      `始终朝一个方向转圈：从${store ?? '水龙头'}到${first}，再到${second}，然后${store ? '倒回去' : '倒掉'}。`,
    cycleLines: (store, first, second) => ({
      fill: [`${first}空了。`, `从${store ?? '水龙头'}装满${first}。`],
      pour: [`${first}还没空，${second}还没满。`, `把${first}倒进${second}。`],
      empty: [`${second}满了。`, `把${second}${store ? `倒回${store}` : '倒掉'}。`],
    }),
    keepItGoing: '怎样倒才能接着转下去？',
    ifEmpty: (size) => `${size}空了`,
    ifFull: (size) => `${size}满了`,
    harms: {
      spoilsShare: '分好的一份被弄乱了。',
      outside: '这一圈只用那三处，别的先不动。',
      tooSoon: '太早了：要整份地装、整份地倒，才算得清。',
      wrongWay: '方向转反了。',
    },
    cycleSummary: (first, second) => [`${first}空了？装满。`, `${second}满了？倒空。`, `否则把${first}倒进${second}。`],
    makes: (amount) => `这个算式等于${amount}。`,
    whichSumHeld: (first, second, held) =>
      `你一直在装满${first}、倒空${second}，现在两者共有${held}升。哪个算式说的是这件事？`,
    sumFound: (fills, emptyings) => `对：装满${fills}次，倒空${emptyings}次。循环就是在做算术。`,
    otherWay: (first, moves) => `反过来从${first}开始转也能解开。猜一猜：和${moves}步比怎么样？`,
    comparisons: ['更短', '一样', '更长'],
    otherWayTakes: (isRight, moves) =>
      `${isRight ? '对，' : ''}反着转要${moves}步。事先很难看出来，所以两个方向都试试。`,

    addAndTake: '整量具的油可以加，也可以减。',
    useWhatIsLeft: '只用剩下的容器。',
    newPlan: '计划变了。',
    shorterSum: '下一份有更短的算式。',
    whichSum: (share) => `哪个算式等于${share}？`,
    whichMultiple: (size, share, other) => `${size}的哪个倍数，正好比${other}的某个倍数多${share}？`,
    noMultiple: (tried, share, rest, other) => `${tried} − ${share} 是${rest}，不是${other}的倍数。`,
    oneFirst: '先只分出一份。',
    sumIsRecipe: (size, others) => `对。照算式来倒：每个${size}装满一次，每个${others}倒出一次。`,
    addUp: '对。装这么多次，都倒在一处。',
    oneMeasure: (share) => `一份一份来：有个量具正好是${share}升。`,
    shareCues: (share, from, to) => ({
      tidy: `算式用不上${from}里的油，先把它腾空。`,
      spare: `不用再量了，${from}里的是多余的。`,
      carry: `${share}升量好了。交给以后用不着的${to}。`,
      switch: `那个量具满了，这一项就减掉了。算式接着用${to}。`,
      serve: `${share}升量好了，${to}正等着。`,
      last: `剩下的正好是最后一份${share}升，都归到${to}。`,
    }),
    shareMade: (share) => `一份${share}升分好了，别再动它。`,
    whereToKeep: (share) => `存了一份的容器就不能再量了。这份${share}升存在哪里，剩下的容器才能量出下一份？`,
    whichToKeep: '存了一份的容器就不能再量了。先分哪一份，剩下的容器才能量出下一份？',
    keepIn: (share, home) => `${home}存${share}升`,
    tooFewLeft: (sizes) => `那就只剩${sizes}升的量具，用这个方法量不出下一份。`,
    enoughLeft: (sizes) => `对，用${sizes}升能量出下一份。`,
    measuresLeft: (sizes) => `还能用的量具：${sizes}升`,
    howNext: (share) => `存了一份的容器不能再量。剩下的还能量出下一份${share}升吗？`,
    sameSum: '能，用同一个算式',
    newSum: '得换一个算式',
    stillFree: (sum) => `不用换：${sum} 要用的量具都还在。`,
    sameAgain: '同一个算式还能再用。',
    sharesSummary: [
      '选好存放处，让剩下的容器还能量出下一份。',
      '找倒得出来的最短算式。',
      '装满、倒过去、倒空，再重复。',
    ],
    sharesShortCut: '余量可以再用，哪个容器都能当量具。',

    backwardsTip: '倒推一步：那一倒一定留下了空的或满的容器。',
    watchPours: '每倒一次之后，什么总是成立？',
    emptyOrFull: ['总有一个是空的或满的', '总有一个是半满的', '不一定。想想每次倒到什么时候才停。'],
    pourStops: '只有倒空或倒满才会停手。',
    watchAmounts: '出现的量有什么共同点？',
    multiples: (factor) => [`都是${factor}的倍数`, '没有共同点', '再多倒几次，把量都记下来。'],
    factor: (factor, butDrinkers) =>
      `${butDrinkers ? '除了客人，' : '这里'}每个容量都是${factor}的倍数，而倒油只是加加减减，所以不会出现别的量。`,
    neverFull: (factor) => `只会出现${factor}的倍数。其他容量的容器在这里永远装不满，量不出东西。`,
    notAMultiple: (amount) => `目标要的${amount}升不是它的倍数。`,
    watchGoal: '目标的哪一部分怎么也凑不出？',
    holders: { sum: '所有容器加起来', any: '某个容器', another: '另一个容器' },
    holding: (holder, amount) => `${holder}有${amount}升`,
    neverHolds: (condition, holder, amount) => `${condition && `${condition}时，`}不可能让${holder}有${amount}升。`,
    onlyAmounts: (amounts) => `那里会出现的量只有${amounts}。`,
  },
});
