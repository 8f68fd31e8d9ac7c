import { dictionary } from '../../i18n/dictionary';
import { figure } from '../../i18n/phrases';

export const EDITOR_WORDS = dictionary({
  en: {
    family: 'Kind of puzzle',
    help: 'What to type',
    play: 'Play it',
    otherGoal: 'Try another goal.',
    hardest: 'Find the hardest goal',
    tooManyForHardest: (most: number) =>
      `The hardest goal can be found among up to ${figure(most)} positions, and this puzzle has more.`,
    large: (most: number) => `This puzzle has over ${figure(most)} positions, and may take some seconds.`,
    solve: 'Solve it',
    alreadySolved: 'The start already meets the goal, so there is nothing to solve. Change one of them.',
  },
  ja: {
    family: 'パズルの種類',
    help: '書き方',
    play: '遊んでみる',
    otherGoal: '目標を変えてみましょう。',
    hardest: 'いちばん遠い目標を探す',
    tooManyForHardest: (most) =>
      `いちばん遠い目標を探せるのは${figure(most)}局面までで、この問題はそれを超えています。`,
    large: (most) => `局面が${figure(most)}を超えるので、数秒かかることがあります。`,
    solve: '解かせる',
    alreadySolved: '最初から目標を満たしているので、解くことがありません。どちらかを変えてください。',
  },
  zh: {
    family: '谜题种类',
    help: '怎么填写',
    play: '开始玩',
    otherGoal: '换个目标试试。',
    hardest: '找出最难的目标',
    tooManyForHardest: (most) => `最多只能在${figure(most)}个局面里找最难的目标，这道题超过了。`,
    large: (most) => `这道题的局面超过${figure(most)}个，可能需要几秒钟。`,
    solve: '开始求解',
    alreadySolved: '一开始就已经达到目标，没有什么可解的。请修改其中一项。',
  },
});
