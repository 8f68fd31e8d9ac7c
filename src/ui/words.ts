import type { Cost } from '../core/answer';
import { dictionary } from '../i18n/dictionary';
import { counted, figure } from '../i18n/phrases';

export const UI_WORDS = dictionary({
  en: {
    close: 'Close',
    play: 'Play',
    pause: 'Pause',
    stepBack: 'Step back',
    stepOn: 'Step forward',
    speed: 'Speed',
    position: 'Position',
    stepOf: (step: number, last: number) => `Step ${figure(step)} of ${figure(last)}`,
    stars: (count: number) => `${count} of 3 stars`,
    starsEarned: (count: number) => `That earns ${count} of 3 stars.`,
    unaided: 'Won unaided',
    copied: 'Copied',
    copyFailed: 'The browser would not copy. Select the text and copy it yourself.',
    earlier: 'Earlier rows',
    later: 'Later rows',
    board: 'Puzzle',
    cost: (cost: Cost): string =>
      cost === 'dead'
        ? 'dead end'
        : cost === 'worse'
          ? 'not the best'
          : cost === 0
            ? 'best'
            : `${counted(cost, 'move')} lost`,
    costTo: (target: string, cost: string) => `To ${target}: ${cost}.`,
    target: 'A legal target.',
  },
  ja: {
    close: '閉じる',
    play: '再生',
    pause: '一時停止',
    stepBack: '一つ戻る',
    stepOn: '一つ進む',
    speed: '速さ',
    position: '再生位置',
    stepOf: (step, last) => `${figure(last)}ステップ中の${figure(step)}`,
    stars: (count) => `星3つ中${count}つ`,
    starsEarned: (count) => `星は${count}つです。`,
    unaided: '自力で達成',
    copied: 'コピーしました',
    copyFailed: 'コピーできませんでした。文字を選択してコピーしてください。',
    earlier: '前の行を表示',
    later: '続きの行を表示',
    board: '盤面',
    cost: (cost) =>
      cost === 'dead' ? '行き止まり' : cost === 'worse' ? '最善ではない手' : cost === 0 ? '最善' : `${cost}手損`,
    costTo: (target, cost) => `${target}へ：${cost}。`,
    target: 'ここへ動かせます。',
  },
  zh: {
    close: '关闭',
    play: '播放',
    pause: '暂停',
    stepBack: '后退一步',
    stepOn: '前进一步',
    speed: '速度',
    position: '播放位置',
    stepOf: (step, last) => `第${figure(step)}步，共${figure(last)}步`,
    stars: (count) => `${count}颗星，满分3颗`,
    starsEarned: (count) => `得到${count}颗星。`,
    unaided: '独立完成',
    copied: '已复制',
    copyFailed: '浏览器不允许复制，请选中文字后手动复制。',
    earlier: '显示前面的行',
    later: '显示后面的行',
    board: '棋盘',
    cost: (cost) => (cost === 'dead' ? '死路' : cost === 'worse' ? '不是最佳' : cost === 0 ? '最佳' : `多走${cost}步`),
    costTo: (target, cost) => `到${target}：${cost}。`,
    target: '可以走到这里。',
  },
});
