import { dictionary } from '../../../i18n/dictionary';
import { counted } from '../../../i18n/phrases';

/** Each line of a method has a cue, an action if the line settles the move, and a question if it is to be discovered. */
type Lines = Record<string, readonly [cue: string, action?: string, question?: string]>;

function totalOf(whites: number, blacks: number): string {
  return `${whites}×${blacks} + ${whites} + ${blacks} = ${whites * blacks + whites + blacks}`.replaceAll(' ', '\u00a0');
}

export const LEAP_LESSON_WORDS = dictionary({
  en: {
    lines: {
      open: [
        'The secret is to keep the colours taking turns along the row.',
        'Slide either colour into the gap, the empty pad.',
      ],
      jump: ['A frog can jump.', 'Always take a jump.', 'Should it? Make the move that you trust.'],
      same: [
        'No jump, but two slides.',
        'Always slide the one that keeps the colours taking turns.',
        'Which keeps the colours taking turns?',
      ],
      only: ['No frog can jump, and only one can slide.', 'Slide it.'],
      swap: ['The lines of the two frogs ahead of the gap cross.', 'Jump the farther frog into the gap.'],
      pass: ['No pair crosses just ahead of the gap.', 'Slide the nearer frog, so the gap moves on.'],
      turn: ['No neighbours cross any further on, so the gap turns round.', 'Sweep back by the same rule.'],
      home: ['The frogs are all in order.', 'Slide the gap to its place in the goal.'],
      cross: ['Whenever a frog can safely jump the other colour, it should.'],
      avoid: [
        'Some moves here soon jam, or take a frog past its place.',
        'Always look two moves on before you choose.',
        'Find a safe one.',
      ],
      free: ['No danger yet, and no jump over the other colour. After the opening, prefer the frog nearest its place.'],
      row: [
        'The gap is in a row that is not swapped yet.',
        'Stay in it: jump if you can, else slide so that the colours take turns.',
      ],
      column: [
        'The rest of the gap’s row is done.',
        'Move once in the column: jump if you can, else slide so that its colours take turns.',
      ],
    } as Lines,
    crossings: 'A line joins each frog to its pad in the goal. Frogs whose lines cross have yet to pass each other.',
    jams: (pads: string) => `That move makes a jam: it blocks ${pads.includes(' ') ? 'pads' : 'pad'} ${pads} for good.`,
    jamsSoon: 'After that move, every way on soon jams or takes a frog past its place.',
    overshoots: 'That move takes a frog past its place in the goal, and it cannot go back.',

    rowSummary: [
      'If a frog can jump, jump.',
      'If not, slide. Given a choice, keep the colours taking turns: slide the colour that has just jumped.',
    ],
    patterns: {
      inTurn: 'Taking turns',
      jam: 'Two and two: stuck',
      jump: 'Jump if you can',
      slide: 'Else slide, in turn',
      gap: 'The gap’s row and column',
    },
    howManyJumps: 'Each line is one frog’s journey. Where two cross, one frog jumped. How many jumps did you make?',
    countThem: 'Every white line crosses every black one.',
    jumpsFound: (whites: number, blacks: number) => `Yes: ${whites} white × ${blacks} black.`,
    whichFormula: (slides: number) =>
      `Your other ${slides} moves were slides. How many moves will w white and b black frogs take?`,
    formulaGives: (count: number, moves: number) => `Here that gives ${count}, but you needed ${moves}.`,
    formulaFound: (whites: number, blacks: number) =>
      `Yes: a jump for each pair, and a slide per frog: ${totalOf(whites, blacks)}.`,

    asARow: (pad: number) => `Treat the ring as a row, from pad ${pad}.`,
    asForwardOnly: 'Play as if no frog could go back.',
    whatUncrosses:
      'A line joins a frog to its place in the goal. These two cross, so they are the wrong way round. What can uncross them?',
    aSlide: 'A slide',
    aJump: 'A jump',
    slideKeepsOrder: 'A slide passes nobody.',
    sweepLead: 'Yes. Move the gap the arrow’s way, uncrossing as you go.',
    sweepSummary: [
      'Two frogs ahead of the gap in the wrong order? Jump the farther. Else slide the nearer.',
      'No wrong neighbours left that way? Turn round.',
      'All in order? Slide the gap home.',
    ],
    ringShortCut: 'The sweep never goes round the back of the ring.',
    farShortCut: 'The sweep never uses the long jump.',

    whichIsJammed:
      'White goes right and black goes left, never back. In one of these rows nobody will ever get past. Which?',
    jamPictures: ['White, black, white, black', 'White, white, black, black'],
    canStillJump: 'There a frog can still jump out.',
    jamFound: 'Yes. Two facing two is a jam.',
    notTheChoice: 'That move makes no jam, but the rule does worse from there.',
    noJamSummary: [
      'Never jam, or overshoot a frog’s place.',
      'Prefer a jump over the other colour, then the frog nearest its place.',
      'Stuck? Open with the other colour.',
    ],

    howToReachRows:
      'Each row is a little puzzle of its own, but there is only one gap. Which line can carry the gap to every row?',
    middleRow: 'The gap’s row',
    middleColumn: 'The gap’s column',
    staysInRow: 'Along its row, the gap meets no other row.',
    columnLead: 'Yes. Swap each row as the gap enters it.',
    columnSummary: [
      'Gap in an unswapped row? Swap that row.',
      'Otherwise make one move in the column.',
      'In both: jump if you can, else slide so that the colours take turns.',
    ],

    backwardsTip: 'Undo a hop: the last frog came from an empty pad.',
    whatStops: 'Which frog cannot get to its place, and what stops it?',
    reasons: {
      water: 'No frog can cross open water, and the goal has one on the other side.',
      mustGoBack:
        'White never goes left or up, and black never right or down. To reach the goal, one would have to go back.',
      neverLeaves: (pad: number) => `The frog on pad ${pad} can never move, and the goal has no such frog there.`,
      neverArrives: (pad: number) =>
        `Start at the goal and undo hops, in any order: the frog on pad ${pad} never gets to move. So it would have to start there, and it does not.`,
      noJumps: 'No three pads lie in a line, so no frog can jump. Slides alone never change the frogs’ order.',
      fewPositions: (positions: number) =>
        `Try every move: ${counted(positions, 'position')} can be reached in all, and the goal is not among them.`,
      jamsAtOnce: 'Every first move makes a jam, or takes a frog past its place for good.',
      alwaysJams: (positions: number) =>
        `Rule out each move that jams or takes a frog past its place. Only ${positions} positions are left, and the goal is not among them.`,
    },
  },
  ja: {
    lines: {
      open: ['こつは、白と黒を交互に並べ続けることです。', 'どちらかの色を空きへ進めましょう。'],
      jump: ['跳び越せるカエルがいます。', '跳べるときは必ず跳びます。', '跳ぶべきでしょうか？'],
      same: ['跳び越せず、白も黒も進めます。', '色が交互のままになるほうを進めます。', '色が交互のままになるのは？'],
      only: ['跳び越せず、進めるのは1匹だけです。', 'それを進めます。'],
      swap: ['空きの先の2匹は、線が交わっています。', '遠いほうを空きへ跳ばせます。'],
      pass: ['空きのすぐ先に、交わる2匹はいません。', '近いほうを進めて、空きを先へ送ります。'],
      turn: ['この先に交わる隣どうしはいないので、折り返します。', '同じ規則で戻りましょう。'],
      home: ['順番はそろいました。', '空きを目標の場所まで送ります。'],
      cross: ['違う色を安全に跳び越せるなら、跳びます。'],
      avoid: ['じきに詰まる手や、目標を通り過ぎる手があります。', 'いつも2手先まで確かめます。', '安全な手は？'],
      free: ['詰まる手も、違う色を跳び越す手もありません。二手目からは、目標に近いカエルを選びます。'],
      row: [
        '空きのある横の列は、まだ入れ替わっていません。',
        'この列の中で、跳べるなら跳び、だめなら色が交互になるように進めます。',
      ],
      column: [
        '空きのある横の列は済んでいます。',
        '縦の列で一手。跳べるなら跳び、だめなら色が交互になるように進めます。',
      ],
    },
    crossings: 'それぞれのカエルと目標の葉を結んだ線。線が交わる2匹は、これからすれ違います。',
    jams: (pads) => `その手では詰まり、${pads}番のカエルが二度と動けなくなります。`,
    jamsSoon: 'その手のあとは、どう進めてもじきに詰まるか、目標を通り過ぎます。',
    overshoots: 'その手では目標の場所を通り過ぎます。後戻りはできません。',

    rowSummary: ['跳び越せるなら、跳ぶ。', '跳べなければ進む。選べるときは色が交互になるように、いま跳んだ色。'],
    patterns: {
      inTurn: '交互なら通れる',
      jam: '2匹と2匹は詰まる',
      jump: '跳べるなら跳ぶ',
      slide: 'だめなら交互に進む',
      gap: '空きのある横と縦の列',
    },
    howManyJumps: '線はカエルの道筋で、交わる所で1回跳んでいます。全部で何回跳びましたか？',
    countThem: '白の線はどれも、黒の線すべてと交わります。',
    jumpsFound: (whites, blacks) => `そう、白${whites} × 黒${blacks}です。`,
    whichFormula: (slides) => `残りの${slides}手は隣へ進む手でした。白w匹と黒b匹なら、何手かかるでしょう？`,
    formulaGives: (count, moves) => `その式では${count}ですが、実際は${moves}手でした。`,
    formulaFound: (whites, blacks) => `そう。組の数だけ跳び、カエルの数だけ進むので ${totalOf(whites, blacks)} です。`,

    whatUncrosses: '線はカエルと目標の場所を結びます。この2匹は線が交わるので、順番が逆です。直せるのはどの手？',
    asARow: (pad) => `輪を、${pad}番から始まる一列とみなします。`,
    asForwardOnly: '後戻りはできないものとします。',
    aSlide: '隣へ進む',
    aJump: '跳び越す',
    slideKeepsOrder: '隣へ進んでも、順番は変わりません。',
    sweepLead: 'そう。空きを矢印の向きへ送りながら直します。',
    sweepSummary: [
      '空きの先の2匹が逆順なら遠いほうが跳び、違えば近いほうが進む。',
      'その先に逆順の隣どうしがいなければ折り返す。',
      'そろったら、空きを目標の場所へ。',
    ],
    ringShortCut: '往復法は、輪のつなぎ目を通りません。',
    farShortCut: '往復法は、2匹跳びを使いません。',

    whichIsJammed: '白は右へ、黒は左へ進み、後戻りしません。だれも通り抜けられないのは、どちらの並びでしょう？',
    jamPictures: ['白、黒、白、黒', '白、白、黒、黒'],
    canStillJump: 'その並びなら、まだ跳んで抜けられます。',
    jamFound: 'そう。2匹と2匹が向き合うと詰まります。',
    notTheChoice: 'その手ではまだ詰まりませんが、その先で損をします。',
    noJamSummary: [
      'じきに詰まる手と、目標を通り過ぎる手を除く。',
      '違う色を跳び越す手、次に目標に近いカエルを選ぶ。',
      '詰まったら、もう一方の色から始める。',
    ],

    howToReachRows: '横の列は一つ一つが小さな問題ですが、空きは一つだけです。空きをすべての列へ運べるのは？',
    middleRow: '空きのある横の列',
    middleColumn: '空きのある縦の列',
    staysInRow: '横に動いても、ほかの列には行けません。',
    columnLead: 'そう。縦を入れ替えながら、横も片づけます。',
    columnSummary: [
      '空きのある横の列がまだなら、その列を入れ替える。',
      '済んでいれば、縦の列で一手。',
      'どちらも、跳べるなら跳び、だめなら色が交互になるように進む。',
    ],

    backwardsTip: '一手戻すには、空いた葉から来たカエルを探します。',
    whatStops: '目標に着けないのはどのカエルで、なぜでしょう？',
    reasons: {
      water: 'カエルは水の上を渡れないのに、目標では向こう側にいるカエルがいます。',
      mustGoBack: '白は左や上へ、黒は右や下へ進めません。目標の形にするには、どれかが後戻りするしかありません。',
      neverLeaves: (pad) => `${pad}番のカエルは決して動けませんが、目標ではそこにいません。`,
      neverArrives: (pad) =>
        `目標からどう手を戻しても、${pad}番のカエルは動けません。最初からそこにいるしかないのに、いません。`,
      noJumps: '葉が3枚まっすぐ並ぶ所がなく、跳び越せません。隣へ進むだけでは、順番は変わりません。',
      fewPositions: (positions) => `どの手を試しても、現れる局面は全部で${positions}個で、その中に目標はありません。`,
      jamsAtOnce: '最初の一手をどう選んでも、詰まるか、目標の場所を通り過ぎます。',
      alwaysJams: (positions) =>
        `詰まる手と目標を通り過ぎる手を除くと、残る局面は${positions}個だけで、その中に目標はありません。`,
    },
  },
  zh: {
    lines: {
      open: ['诀窍是让两种颜色一直间隔着排。', '任选一种颜色，移到空位。'],
      jump: ['有青蛙能跳。', '能跳就跳。', '该不该跳？走一步试试。'],
      same: ['没有青蛙能跳，两种颜色都能平移。', '总是移能让颜色继续间隔的那只。', '移哪只，颜色才能继续间隔着排？'],
      only: ['没有青蛙能跳，能平移的只有一只。', '就移它。'],
      swap: ['空位前方两只青蛙的线交叉了。', '让远的那只跳进空位。'],
      pass: ['空位正前方没有交叉的一对。', '平移近的那只，让空位继续往前。'],
      turn: ['前面再没有交叉的邻居了，空位掉头。', '照同样的规则往回扫。'],
      home: ['顺序都排好了。', '把空位移到目标里的位置。'],
      cross: ['能安全地跳过异色蛙，就跳。'],
      avoid: ['有的走法很快会堵死，或走过目标位置。', '每次都先往后看两步。', '找一步安全的。'],
      free: ['眼下没有危险，也没有异色蛙可跳。开局之后，先走离目标最近的青蛙。'],
      row: ['空位所在的这一行还没换好。', '留在这一行：能跳就跳，否则平移，让颜色间隔着排。'],
      column: ['空位所在的这一行不用再动。', '在竖列里走一步：能跳就跳，否则平移，让颜色间隔着排。'],
    },
    crossings: '每条线连着一只青蛙和它的目标位置。线交叉的两只还要交错一次。',
    jams: (pads) => `这一步会堵死：第${pads}片上的青蛙再也动不了。`,
    jamsSoon: '走了这一步，往后怎么走都会很快堵死或走过目标位置。',
    overshoots: '这一步让青蛙走过了目标位置，而它不能后退。',

    rowSummary: ['能跳就跳。', '不能跳就平移；有得选时移刚跳过的颜色，让颜色间隔着排。'],
    patterns: {
      inTurn: '间隔着排',
      jam: '两对两：堵死',
      jump: '能跳就跳',
      slide: '否则平移，保持间隔',
      gap: '空位所在的行和列',
    },
    howManyJumps: '每条线是一只青蛙的路线，每个交点跳了一次。你一共跳了几次？',
    countThem: '每条白蛙的线都和每条黑蛙的线相交。',
    jumpsFound: (whites, blacks) => `对：${whites}只白 × ${blacks}只黑。`,
    whichFormula: (slides) => `其余${slides}步是平移。w只白蛙和b只黑蛙要走几步？`,
    formulaGives: (count, moves) => `这个式子得${count}，可你用了${moves}步。`,
    formulaFound: (whites, blacks) => `对：每一对跳一次，平移次数等于青蛙只数：${totalOf(whites, blacks)}。`,

    whatUncrosses: '每条线连着一只青蛙和它的目标位置。这两只的线交叉，顺序反了。哪种走法能解开交叉？',
    asARow: (pad) => `把圆环看成从第${pad}片开始的一排。`,
    asForwardOnly: '就当青蛙不能后退。',
    aSlide: '平移',
    aJump: '跳',
    slideKeepsOrder: '平移不改变顺序。',
    sweepLead: '对。让空位顺着箭头走，边走边解开。',
    sweepSummary: [
      '空位前方两只顺序反了，就跳远的；否则移近的。',
      '前方再没有反序的邻居，就掉头。',
      '都排好了，把空位移到目标位置。',
    ],
    ringShortCut: '来回扫从不经过圆环的接口。',
    farShortCut: '来回扫从不用远跳。',

    whichIsJammed: '白蛙向右，黑蛙向左，都不后退。下面哪一排谁也过不去？',
    jamPictures: ['白、黑、白、黑', '白、白、黑、黑'],
    canStillJump: '这一排还有青蛙能跳出来。',
    jamFound: '对。两只对两只就堵死了，千万别这样。',
    notTheChoice: '这一步眼下不堵，后面却会吃亏。',
    noJamSummary: [
      '排除很快会堵死或走过目标位置的走法。',
      '优先跳过异色蛙，其次选离目标最近的青蛙。',
      '走不通，就换另一种颜色开局。',
    ],

    howToReachRows: '每一行都是一道小题，可空位只有一个。哪条线能把空位送到每一行？',
    middleRow: '空位所在的横行',
    middleColumn: '空位所在的竖列',
    staysInRow: '沿着横行走，到不了别的行。',
    columnLead: '对。交换竖列，顺路换好每一行。',
    columnSummary: [
      '空位所在的行还没换好，就换这一行。',
      '否则在竖列里走一步。',
      '都是能跳就跳，否则平移，让颜色间隔着排。',
    ],

    backwardsTip: '倒推一步：最后动的青蛙来自现在的空位。',
    whatStops: '哪只青蛙到不了目标位置？是什么拦住了它？',
    reasons: {
      water: '青蛙过不了水面，目标里却有青蛙到了对岸。',
      mustGoBack: '白蛙不能向左或向上，黑蛙不能向右或向下。要到达目标，总有一只得后退。',
      neverLeaves: (pad) => `第${pad}片上的青蛙永远动不了，目标里它却不在那儿。`,
      neverArrives: (pad) => `从目标往回退，不管怎么退，第${pad}片上的青蛙都动不了。它只能一开始就在那儿，可它不在。`,
      noJumps: '没有三片荷叶连成直线，所以谁也跳不了。光靠平移，顺序永远不变。',
      fewPositions: (positions) => `把每种走法都试遍，一共只有${positions}个局面，其中没有目标。`,
      jamsAtOnce: '第一步不管怎么走，不是堵死，就是走过目标位置。',
      alwaysJams: (positions) => `排除会堵死或走过目标位置的走法，只剩${positions}个局面，其中没有目标。`,
    },
  },
});
