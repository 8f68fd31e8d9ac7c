import { dictionary } from '../../../i18n/dictionary';
import { counted, figure } from '../../../i18n/phrases';

export const EXTRAS_WORDS = dictionary({
  en: {
    tableLead: (across: string, up: string) =>
      `Each point is a position: along for ${across}, up for ${up}. A pour rolls the ball straight to an edge. Choose an orange point to pour, and aim for a red ring.`,
    tableBounce: 'Let the ball bounce on and never turn back: that is the cycle.',
    tableCut: (store: string) => `A corner is cut off where ${store} could not make up the rest.`,
    measures: 'What can be measured?',
    measuresLead: 'Each amount, with the fewest moves that put it in a vessel. Choose one to play it.',
    fewest: (moves: number) => counted(moves, 'move'),
    never: 'never',
    unknown: 'not found',
    moreAmounts: 'More amounts',
    restart: 'Restart',
    saveSvg: 'Save as SVG',
    keepTable: 'Play with the table beside your board',
  },
  ja: {
    tableLead: (across, up) =>
      `点は局面で、横が${across}、斜め上が${up}の量です。注ぐと、玉は縁までまっすぐ転がります。だいだい色の点を選んで、赤い輪を目指しましょう。`,
    tableBounce: '引き返さずに跳ね返り続けると、それが「ぐるぐる回し」です。',
    tableCut: (store) => `${store}で残りを合わせられない所は、角が欠けています。`,
    measures: 'どの量が量れる？',
    measuresLead: 'それぞれの量と、それを量る最少の手数です。選ぶと遊べます。',
    fewest: (moves) => `${figure(moves)}手`,
    never: '不可能',
    unknown: '未発見',
    moreAmounts: '続きを見る',
    restart: '最初から',
    saveSvg: 'SVGで保存',
    keepTable: '盤面の隣に台を出して遊ぶ',
  },
  zh: {
    tableLead: (across, up) =>
      `每个点是一个局面：横向是${across}的量，斜向上是${up}的量。倒一次油，球就直滚到桌边。点橙色的点来倒油，目标是红圈。`,
    tableBounce: '让球一直反弹、不走回头路，这就是循环倒法。',
    tableCut: (store) => `${store}凑不出余量的地方，桌角就缺了一块。`,
    measures: '能量出哪些量？',
    measuresLead: '下面是每个量，以及量出它的最少步数。点一个就能玩。',
    fewest: (moves) => `${figure(moves)}步`,
    never: '不可能',
    unknown: '未找到',
    moreAmounts: '更多的量',
    restart: '重来',
    saveSvg: '保存为 SVG',
    keepTable: '带着台球桌去玩',
  },
});
