import type { LessonPlan, LessonPlanWords } from '../../../core/lessonPlan';
import { dictionary } from '../../../i18n/dictionary';

const words = dictionary<LessonPlanWords>({
  en: {
    note: 'Swap the frogs, and notice what gets them stuck. Then predict a larger case, and write down your rule. Undo is free.',
    aim: 'Pupils collect results from small cases, predict a large one, and put a rule into words or letters.',
    parts: [
      [
        'Act it out',
        'Seat two pupils against two on five chairs. They slide to the next chair or pass one of the other team, and never go back.',
        'Who can move now? Why are we stuck?',
      ],
      [
        'Solve',
        'Project the set’s QR code. Pairs type a name and solve puzzles 1 to 4.',
        'What does the row look like just before you get stuck? Did anyone win in a different number of moves?',
      ],
      [
        'Investigate',
        'In part 5, pairs add uneven cases to their table, predict a case of their own choice, and write down a rule.',
        'What happens to the slides when you add one frog? And to the jumps? How many moves for 10 a side?',
      ],
      [
        'Explain',
        'Scan the hand-ins. Project a position from “Where the class went wrong”, and read out two of the rules.',
        'How often does one white frog meet one black frog? Why must your rule hold for 100 a side?',
      ],
    ],
    extension:
      'A game took 35 moves. How many frogs of each colour could there have been? (1 and 17, 2 and 11, 3 and 8, or 5 and 5: add one to each number, and they multiply to 36.)',
    expect: [
      'Puzzles 1 to 4 take 3, 5, 8 and 15 moves. Every win of a puzzle has the same length, so there is no shorter way to look for.',
      'Pupils get stuck by bringing two frogs of one colour together in the middle. The colours must alternate while they pass.',
      'From 3, 8, 15, many will add the next odd number to get 24, or double 5 a side (35) to guess 70 for 10 a side. It takes 120.',
      'With m white and n black frogs, each white meets each black once: m × n jumps. With m + n slides, that makes mn + m + n moves.',
    ],
  },
  ja: {
    note: 'カエルを入れ替えながら、どんなときに行き詰まるか考えましょう。そのあと大きい場合を予想し、きまりを書きます。何度戻してもかまいません。',
    aim: '小さい場合の結果を集めて大きい場合を予想し、きまりを言葉や文字式で表します。',
    parts: [
      [
        'やってみる',
        'いす5脚に2人ずつ向かい合って座ります。となりへ動くか相手を1人越すかで、後戻りはできません。',
        'いま動けるのはだれ？ なぜ行き詰まった？',
      ],
      [
        '解く',
        'セットのQRコードを映します。2人組で名前を入力し、問題1〜4を解きます。',
        '行き詰まる直前はどんな並び？ 違う手数で解けた人はいる？',
      ],
      [
        '調べる',
        '5番の探究で、左右の数が違う場合も表に加えます。自分で選んだ場合を予想し、きまりを書きます。',
        '1匹増やすと、となりへ動く回数はどうなる？ 跳び越す回数は？ 10匹ずつなら何手？',
      ],
      [
        '説明する',
        '提出を読み取ります。「つまずきの多かった局面」を映し、きまりを2つ紹介します。',
        '白1匹と黒1匹は何回すれ違う？ 100匹ずつでも成り立つのはなぜ？',
      ],
    ],
    extension:
      '35手かかりました。白と黒は何匹ずつでしょう。（1と17、2と11、3と8、5と5。それぞれに1を足してかけると36になります。）',
    expect: [
      '問題1〜4は3手、5手、8手、15手です。どう解いても手数は同じなので、近道はありません。',
      '中央で同じ色を2匹並べると行き詰まります。すれ違う間は、色を互い違いに保ちます。',
      '3、8、15に次の奇数を足して24とする考えや、5匹ずつの35手を2倍して10匹ずつを70手とする予想が出そうです。正しくは120手です。',
      '白m匹と黒n匹は1回ずつすれ違うので、跳び越しはm × n回。となりへの移動m + n回と合わせてmn + m + n手です。',
    ],
  },
  zh: {
    note: '让青蛙互换位置，留意什么时候会卡住。然后预测一种更大的情况，写下你的规律。可以随意撤销。',
    aim: '学生从简单情况收集结果，预测较大的情况，再用文字或字母表示规律。',
    parts: [
      [
        '演一演',
        '摆五把椅子，两边各坐两人。只能移到相邻的空位或越过对方一人，不能后退。',
        '现在谁能动？为什么卡住了？',
      ],
      [
        '解一解',
        '投出题组的二维码。两人一组，填写姓名，完成第1至4题。',
        '卡住之前，队伍是什么样子？有人用不同的步数解出来吗？',
      ],
      [
        '探究',
        '在第5项里，把两边数目不同的情况也加进表格，自选一种情况预测，并写下规律。',
        '多一只青蛙，平移次数怎么变？跳跃次数呢？每边10只要几步？',
      ],
      [
        '说道理',
        '扫码收作业。投出一个“全班容易走错的局面”，读两条学生写的规律。',
        '一只白蛙和一只黑蛙相遇几次？为什么每边100只时规律也成立？',
      ],
    ],
    extension: '一局用了35步，两种青蛙可能各有几只？（1和17、2和11、3和8、5和5：两个数各加1，乘积是36。）',
    expect: [
      '第1至4题分别要3、5、8、15步。同一题无论怎样解出，步数都一样，没有更短的走法。',
      '让两只同色青蛙在中间挨在一起就会卡住。交错通过时，颜色必须相间。',
      '看到3、8、15，不少学生会加下一个奇数得到24，或把每边5只的35步翻倍，猜每边10只要70步。实际要120步。',
      'm只白蛙和n只黑蛙两两相遇一次，共跳跃m × n次；加上平移m + n次，共mn + m + n步。',
    ],
  },
});

const plan: LessonPlan = { ages: [10, 14], minutes: [5, 12, 15, 8], words };

export default plan;
