import { dictionary } from '../../../i18n/dictionary';

/** Keeps a sum on one line. */
export function unbroken(sum: string): string {
  return sum.replaceAll(' ', '\u00a0');
}

const TUB_SUM = unbroken('32 − 10 − 7 − 7 = 8');

/** `ideas` has a riddle for each of the first 14 moves, and what the player finds by it, if that is more than its reason. */
export const EDO_WORDS = dictionary({
  en: {
    howManyBack:
      'It can be done in 26. Oil that goes back into the 32 must be poured out again. Guess: how many pours of this game went back?',
    save: (moves: number) => `Save ${moves === 10 ? 'ten' : moves}`,
    pourNothingBack: (isRight: boolean, times: number) =>
      `${isRight ? 'Yes, ' : ''}${times} went back. This time, pour nothing back until two shares are made.`,
    nothingBack: 'That pours oil back, and undoes your work.',
    notYet: 'That is not it.',
    ideas: [
      ['Take a 10 out of the 32.', ''],
      ['Now take out a 7, and keep an eye on the 32.', 'The 32 has given a 10 and a 7, and holds 15.'],
      ['Free the 7, with no pouring back and no mixing.', ''],
      ['The full 10 need not go back. Use it to fill the 7.', 'That leaves a 3, which will be useful.'],
      ['A 4 can become a share. Two 7s make 14: which pour leaves just 4?', ''],
      ['That 4 was hard won. Free the 7 without losing it.', 'First idea: park a remainder in a spare 10.'],
      ['A 10 still holds 3. Empty it, with no pouring back and no mixing.', 'Now the 7 has room for only 4.'],
      ['So fill the 7 to the brim from a full 10.', 'That leaves a 6, which is worth keeping too.'],
      ['Free the 7 again, without mixing its oil with any other.', ''],
      ['Now look at the 32. One pour makes a share. Find it.', `Second idea: the tub is a measure too. ${TUB_SUM}.`],
      ['1 + 7 would be a share. Time to use the parked 4: which pour leaves just 1?', ''],
      ['Make the second share.', 'Two shares in 12 pours. One at a time, they take 24.'],
      ['The 32’s share needs an empty 10 to wait in. Park the 6 in the 7.', ''],
      ['You will need the 32 again. Move its share out.', ''],
    ],
    whatIsLeft: 'Two shares are safe. The 32, a full 10 and the 7 are left, with 16 between them. What will halve it?',
    theCycle: 'Fill, pour on, empty',
    newIdea: 'A third idea',
    noNewIdea: 'Look again: a tub and two measures.',
    headStart: 'Yes: that round is called the cycle. The parked 6 gives it a head start.',
    stage: (title: string, sum: string) => `${title}: ${sum}`,
    won: 'Won in 26, and nothing is shorter!',
  },
  ja: {
    howManyBack: '実は26手で解けます。桶に戻した油は、また出さなければなりません。この手順では何回戻したでしょう？',
    save: (moves) => `${moves}手縮める`,
    pourNothingBack: (isRight, times) =>
      `${isRight ? 'そう、' : '答えは'}${times}回です。今度は二人分できるまで戻しません。`,
    nothingBack: '桶に戻すと、せっかくの手が無駄になります。',
    notYet: 'その手ではありません。',
    ideas: [
      ['桶から10升を出しましょう。', ''],
      ['次は7升を出します。桶の残りに注目。', '桶は10升と7升を出して、残りは15升です。'],
      ['桶に戻さず、混ぜもせずに、7升枡を空けましょう。', ''],
      ['満杯の10升枡は戻さずに、7升枡を満たすのに使いましょう。', '残った3升は、あとで役に立ちます。'],
      ['4升からは一人分が作れます。7升二つで14升。4升だけ残すには？', ''],
      ['せっかく作った4升です。残したまま、7升枡を空けましょう。', '工夫その一：余りは空いた枡に取っておく。'],
      ['3升残っている10升枡を空けましょう。桶には戻さず、混ぜずに。', 'これで7升枡の空きは4升です。'],
      ['では、満杯の10升枡から7升枡を満たしましょう。', '残った6升も取っておきます。'],
      ['ほかの油と混ぜずに、もう一度7升枡を空けましょう。', ''],
      ['桶を見てください。一手で一人分ができます。どの手でしょう？', `工夫その二：桶も枡になる。${TUB_SUM}。`],
      ['1 + 7 なら一人分です。取っておいた4升を使って、1升だけ残すには？', ''],
      ['二人目の分を作りましょう。', '一人分ずつだと24手かかる二人分が、12手でできました。'],
      ['桶の8升を置く枡が要ります。6升を7升枡に移しましょう。', ''],
      ['桶はまた使います。桶の8升を移しましょう。', ''],
    ],
    whatIsLeft: '二人分ができました。残りは桶、満杯の10升枡、7升枡で、合わせて16升。どうやって半分にしますか？',
    theCycle: 'くむ、移す、あける',
    newIdea: '三つ目の工夫',
    noNewIdea: 'よく見ると、桶が一つに枡が二つです。',
    headStart: 'そう、これが「ぐるぐる回し」です。6升のおかげで途中から始められます。',
    stage: (title, sum) => `${title}：${sum}`,
    won: '26手で解けました。これが最短です！',
  },
  zh: {
    howManyBack: '其实26步就够了。倒回大桶的油，还得再倒出来。猜一猜：这一局倒回去几次？',
    save: (moves) => `再省${moves}步`,
    pourNothingBack: (isRight, times) => `${isRight ? '对，' : '答案是'}${times}次。这一回，分出两份之前不往回倒。`,
    nothingBack: '倒回大桶，前面就白倒了。',
    notYet: '不是这一步。',
    ideas: [
      ['先从大桶里倒出10升。', ''],
      ['再倒出7升，留意大桶里还剩多少。', '大桶倒出了10升和7升，还剩15升。'],
      ['腾空7升容器：不倒回，也不混合。', ''],
      ['满的10升不必倒回去，用它装满7升容器。', '剩下的3升以后有用。'],
      ['4升能变成一份。两个7升是14升，怎样倒能只剩4升？', ''],
      ['这4升来之不易。把它留着，同时腾空7升容器。', '窍门一：把余量存进空着的容器。'],
      ['有个10升容器里还剩3升。腾空它：不倒回，也不混合。', '现在7升容器只能再装4升。'],
      ['那就用满的10升把7升容器加满。', '剩下的6升也值得留着。'],
      ['再腾空7升容器，别和其他的油混在一起。', ''],
      ['现在看大桶。倒一次就能得到一份，找找看。', `窍门二：大桶也是量具。${TUB_SUM}。`],
      ['1 + 7 正好是一份。用上存着的4升，怎样倒能只剩1升？', ''],
      ['分出第二份。', '12步就分出两份，一份一份来要24步。'],
      ['大桶里的那份需要一个空容器。把6升存进7升容器。', ''],
      ['大桶还要用，把里面那份移出来。', ''],
    ],
    whatIsLeft: '两份已经分好。剩下大桶、满的10升和7升容器，共16升。怎样平分？',
    theCycle: '装满、倒过去、倒空',
    newIdea: '第三个窍门',
    noNewIdea: '再看看：一个大桶，两个量具。',
    headStart: '对，这就叫循环倒法。存下的6升让你少走好几步。',
    stage: (title, sum) => `${title}：${sum}`,
    won: '用26步解开了，没有更短的了！',
  },
});
