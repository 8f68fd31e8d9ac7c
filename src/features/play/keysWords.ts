import { dictionary } from '../../i18n/dictionary';

export const KEYS_WORDS = dictionary({
  en: {
    shortcuts: 'Keyboard shortcuts',
    keys: {
      '1 – 9': 'Choose a vessel or a pad',
      'T, D': 'Choose the tap, the drain',
      '← → ↑ ↓': 'Go from spot to spot; Enter chooses',
      B: 'Read out the board and the goal',
      'Z, Y': 'Undo, redo; step through a replay or a review',
      R: 'Restart',
      'I, H, W': 'An idea, a hint, and why',
      S: 'Watch the solution',
      Esc: 'Put down; leave a replay or a review',
      '?': 'This list',
    },
  },
  ja: {
    shortcuts: 'ショートカットキー',
    keys: {
      '1 – 9': '枡や葉を選ぶ',
      'T, D': '蛇口、流しを選ぶ',
      '← → ↑ ↓': '盤面の中を移動（Enterで選択）',
      B: '盤面と目標を読み上げる',
      'Z, Y': '戻す、進める（再生中や振り返りでも）',
      R: '最初から',
      'I, H, W': '考え方、ヒント、その理由',
      S: '解答を見る',
      Esc: '選択の解除、再生や振り返りの終了',
      '?': 'この一覧',
    },
  },
  zh: {
    shortcuts: '键盘快捷键',
    keys: {
      '1 – 9': '选择容器或荷叶',
      'T, D': '选择水龙头、水槽',
      '← → ↑ ↓': '在棋盘上移动，按Enter选择',
      B: '读出棋盘和目标',
      'Z, Y': '撤销、重做；在播放或复盘中逐步查看',
      R: '重来',
      'I, H, W': '思路、提示，以及理由',
      S: '看解法',
      Esc: '取消选择；退出播放或复盘',
      '?': '本列表',
    },
  },
});
