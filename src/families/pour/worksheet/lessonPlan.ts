import type { LessonPlan, LessonPlanWords } from '../../../core/lessonPlan';
import { dictionary } from '../../../i18n/dictionary';

const words = dictionary<LessonPlanWords>({
  en: {
    note: 'Solve each one, then see if you can do it in fewer moves. Undo is free.',
    aim: 'Pupils make new amounts by adding and subtracting, record their steps, and find a method that they can use again.',
    parts: [
      [
        'Begin together',
        'Put puzzle 1 on the wall. The vessels have no marks, so a pour ends only when one is empty or the other is full.',
        'What will each vessel hold after this pour? Why can’t we just pour half?',
      ],
      [
        'Solve',
        'Project the set’s QR code. Pairs type a name and solve puzzles 1 to 3, saying the amounts before each pour.',
        'Which new amounts have you made? What do the three always add up to?',
      ],
      [
        'Find a method',
        'Pairs solve puzzle 4, writing down the amounts after each pour, and try the same idea on puzzle 5.',
        'Have you been in this position before? Which pours keep coming back? Does the other first pour work too?',
      ],
      [
        'Compare',
        'Scan the hand-ins. Project a position from “Where the class went wrong”, and let a pair show their method.',
        'Which pour would you choose here? How could we be sure that there is no shorter way?',
      ],
    ],
    extension:
      'Share 12 equally with a 7 and a 5 (11 pours). Then try to share 10 equally with a 6 and a 4, and say why it cannot be done. (Every amount stays even, so 5 never appears.)',
    expect: [
      'The fewest pours for puzzles 1 to 5 are 2, 3, 4, 7 and 9. Not every pair will reach puzzle 5.',
      'Many pupils pour straight back and go round in circles. Writing the amounts down lets them see it.',
      'A method for puzzles 4 and 5: fill the larger measure when it is empty, pour it into the smaller, and empty the smaller back when it is full. The other way round takes one pour more.',
      'Puzzle 4 goes 8-0-0, 3-5-0, 3-2-3, 6-2-0, 6-0-2, 1-5-2, 1-4-3, 4-4-0. The 4 is made as 5 + 5 − 3 − 3.',
    ],
  },
  ja: {
    note: '解けたら、もっと少ない手数でできないか考えてみましょう。何度戻してもかまいません。',
    aim: 'たし算とひき算で新しい量を作り、手順を記録して、ほかの問題にも使えるやり方を見つけます。',
    parts: [
      [
        'みんなで',
        '問題1を大きく映します。目盛りがないので、空になるか満杯になるまで注ぎます。',
        'こう注ぐと、それぞれいくつになる？ 半分だけ注げないのはなぜ？',
      ],
      [
        '解く',
        'セットのQRコードを映します。2人組で名前を入力し、注ぐ前に量を言いながら問題1〜3を解きます。',
        'どんな新しい量ができた？ 3つを合わせると、いつもいくつ？',
      ],
      [
        'やり方を探す',
        '1手ごとに量を書きながら問題4を解き、同じ考えを問題5で試します。',
        '前にも同じようすにならなかった？ くり返し出てくる注ぎ方は？ 1手目を変えてもできる？',
      ],
      [
        'くらべる',
        '提出を読み取ります。「つまずきの多かった局面」を映し、1組にやり方を発表してもらいます。',
        'ここではどう注ぐ？ これより短い手順がないことは、どうすれば確かめられる？',
      ],
    ],
    extension:
      '7と5の枡で12を半分に分けます（11手）。次に、6と4の枡では10を半分にできない理由を考えます。（量がいつも偶数なので、5は作れません。）',
    expect: [
      '問題1〜5の最短は2手、3手、4手、7手、9手です。問題5まで進めない組もあるでしょう。',
      'すぐに注ぎ戻して堂々めぐりになりがちです。量を書くと自分で気づけます。',
      '問題4と5のやり方：大きい枡が空なら満たし、小さい枡へ注ぎ、小さい枡が満杯なら戻します。逆回りでは1手多くなります。',
      '問題4は 8-0-0、3-5-0、3-2-3、6-2-0、6-0-2、1-5-2、1-4-3、4-4-0。4は 5 + 5 − 3 − 3 で作れます。',
    ],
  },
  zh: {
    note: '解出以后，想想能不能用更少的步数。可以随意撤销。',
    aim: '学生用加减得到新的量，记录步骤，并找出可以反复使用的方法。',
    parts: [
      [
        '一起开始',
        '把第1题投到屏幕上。容器没有刻度，每次都要倒到一个空了或另一个满了为止。',
        '这样倒完，每个容器里各有多少？为什么不能只倒一半？',
      ],
      [
        '解一解',
        '投出题组的二维码。两人一组，填写姓名，完成第1至3题，每次倒之前先说出结果。',
        '你得到了哪些新的量？三个数加起来总是多少？',
      ],
      [
        '找方法',
        '边做第4题边记下每一步的量，再把同样的想法用到第5题。',
        '这个局面出现过吗？哪几种倒法反复出现？第一步换一种倒法也行吗？',
      ],
      [
        '比一比',
        '扫码收作业。投出一个“全班容易走错的局面”，请一组学生讲讲方法。',
        '在这里你会怎么倒？怎样才能肯定没有更短的办法？',
      ],
    ],
    extension:
      '用7和5的容器平分12（11步）。再试试用6和4的容器平分10，说说为什么做不到。（每个量始终是偶数，得不到5。）',
    expect: [
      '第1至5题最少分别要2、3、4、7、9步。不是每一组都能做到第5题。',
      '不少学生会马上倒回去，来回兜圈子。把量写下来，他们就能自己发现。',
      '第4、5题的方法：较大的量器空了就装满，把它倒进较小的，较小的满了就倒回去。反方向做要多一步。',
      '第4题：8-0-0、3-5-0、3-2-3、6-2-0、6-0-2、1-5-2、1-4-3、4-4-0。4是由5 + 5 − 3 − 3得到的。',
    ],
  },
});

const plan: LessonPlan = { ages: [8, 12], minutes: [6, 10, 16, 8], words };

export default plan;
