import { dictionary } from '../../i18n/dictionary';

export const KEYS_WORDS = dictionary({
  en: {
    shortcuts: 'Keyboard shortcuts',
    keys: {
      '1 – 9': 'Choose a vessel or a pad',
      'T, D': 'Choose the tap, the drain',
      '← → ↑ ↓': 'Go from spot to spot; Enter chooses',
      B: 'Read out the board and the goal',
      'Z, Y': 'Undo, redo',
      R: 'Restart',
      H: 'A hint: the aim, and the next move',
      S: 'Watch the solution',
      'Z, Y, Esc': 'In a replay or a review: step back, step on, leave',
      Esc: 'Put down',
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
      'Z, Y': '戻す、進める',
      R: '最初から',
      H: 'ヒントとその理由',
      S: '解答を見る',
      'Z, Y, Esc': '再生中や振り返りで：戻る、進む、終了',
      Esc: '選択の解除',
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
      'Z, Y': '撤销、重做',
      R: '重来',
      H: '提示及其理由',
      S: '看解法',
      'Z, Y, Esc': '播放或复盘时：后退、前进、退出',
      Esc: '取消选择',
      '?': '本列表',
    },
  },
});
