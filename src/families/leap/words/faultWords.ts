import { dictionary } from '../../../i18n/dictionary';
import type { FAULT_WORDS } from '../../../i18n/faultWords';
import { MOST_CELLS } from '../rules/setup';

export type Part = 'start' | 'goal';

const JA_PARTS: Record<Part, string> = { start: '最初の並び', goal: '目標' };
const ZH_PARTS: Record<Part, string> = { start: '初始排列', goal: '目标' };

export const LEAP_FAULT_WORDS = dictionary({
  en: {
    badSymbol: (part: Part, symbol: string) => `“${symbol}” in the ${part} is not a cell. Use A, B, 1 to 9, o or x.`,
    unevenRows: (part: Part) => `The rows of the ${part} must be of equal length, and none empty.`,
    tooManyCells: (part: Part, cells: number) => `The ${part} has ${cells} cells; the limit is ${MOST_CELLS}.`,
    ringShape: 'A ring must be a single row with no missing pad.',
    ringTooSmall: (pads: number, fewest: number) =>
      `With these rules a ring needs ${fewest} pads or more, not ${pads}.`,
    otherShape: 'The goal has another shape than the start.',
    otherFrogs: 'The goal has other frogs than the start.',
    noBoard: 'The board is missing.',
    noGap: 'There is no empty pad. Mark one with _ or a space.',
    unclearGap: (symbols: readonly string[]) =>
      `Any of ${symbols.join(' ')} could be the empty pad. Say which, or mark it with _.`,
    tooManySymbols: (symbols: string) =>
      `There are too many symbols: ${symbols}. Use two for the frogs and one for the empty pad.`,
    strangeSymbol: (symbol: string) => `The goal has other frogs than the start: “${symbol}” is not on the board.`,
    routeCount: (line: number, found: number, cells: number) =>
      `Line ${line} has ${found} cells, but the pond has ${cells}.`,
    routeFrogs: (line: number, text: string) => `Line ${line}: “${text}” has other frogs or pads than this puzzle.`,
  },
  ja: {
    badSymbol: (part, symbol) => `${JA_PARTS[part]}の「${symbol}」は使えません。A、B、1〜9、o、x で書いてください。`,
    unevenRows: (part) => `${JA_PARTS[part]}の各行は、同じ長さ（1マス以上）にしてください。`,
    tooManyCells: (part, cells) => `${JA_PARTS[part]}が${cells}マスあります。上限は${MOST_CELLS}マスです。`,
    ringShape: '輪にできるのは、葉の欠けていない一列だけです。',
    ringTooSmall: (pads, fewest) => `このルールで輪にするには、葉が${fewest}枚以上必要です（今は${pads}枚）。`,
    otherShape: '目標の池の形が、最初の並びと違います。',
    otherFrogs: '目標のカエルの顔ぶれが、最初の並びと違います。',
    noBoard: '盤面がありません。',
    noGap: '空いている葉がありません。_ か空白で示してください。',
    unclearGap: (symbols) => `${symbols.join(' ')} のうち、空いている葉はどれですか。`,
    tooManySymbols: (symbols) => `記号が多すぎます（${symbols}）。カエルに2種類、空きに1種類を使ってください。`,
    strangeSymbol: (symbol) => `目標のカエルが最初の並びと違います。「${symbol}」は盤面にありません。`,
    routeCount: (line, found, cells) => `${line}行目は${found}マスですが、この池は${cells}マスです。`,
    routeFrogs: (line, text) => `${line}行目：「${text}」は、この問題とカエルや葉の数が違います。`,
  },
  zh: {
    badSymbol: (part, symbol) => `${ZH_PARTS[part]}中的“${symbol}”无效，请使用 A、B、1到9、o 或 x。`,
    unevenRows: (part) => `${ZH_PARTS[part]}的每一行必须一样长，而且不能为空。`,
    tooManyCells: (part, cells) => `${ZH_PARTS[part]}有${cells}格，上限是${MOST_CELLS}格。`,
    ringShape: '只有不缺荷叶的一排才能围成圆环。',
    ringTooSmall: (pads, fewest) => `按这些规则，圆环至少要有${fewest}片荷叶，现在只有${pads}片。`,
    otherShape: '目标的池塘形状与初始排列不同。',
    otherFrogs: '目标里的青蛙与初始排列不同。',
    noBoard: '缺少棋盘。',
    noGap: '没有空荷叶，请用 _ 或空格标出。',
    unclearGap: (symbols) => `${symbols.join(' ')} 中哪个是空荷叶？`,
    tooManySymbols: (symbols) => `符号太多（${symbols}）。请用两种表示青蛙，一种表示空位。`,
    strangeSymbol: (symbol) => `目标里的青蛙与初始排列不同：棋盘上没有“${symbol}”。`,
    routeCount: (line, found, cells) => `第${line}行有${found}格，而池塘有${cells}格。`,
    routeFrogs: (line, text) => `第${line}行：“${text}”里的青蛙或荷叶与本题不符。`,
  },
});

/** A family reports the shared faults as well as its own. */
export type LeapFaultWords = (typeof FAULT_WORDS)['en'] & (typeof LEAP_FAULT_WORDS)['en'];

declare module '../../../core/result' {
  interface FaultWords {
    leap: LeapFaultWords;
  }
}
