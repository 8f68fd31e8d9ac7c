import type { Dictionary, Language } from '../core/language';
import { dictionary } from './dictionary';
import { figure } from './phrases';

/** What can be wrong with an id, a typed field or a pasted route, in any family. */
export const FAULT_WORDS = dictionary({
  en: {
    linkTooLong: (most: number) => `The link is too long: the limit is ${figure(most)} characters.`,
    unknownPage: (path: string) => `There is no page at “${path}”.`,
    idTooLong: (most: number) => `The puzzle id is too long: the limit is ${figure(most)} characters.`,
    unknownFamily: (name: string, known: string) =>
      `“${name}” is no family of puzzles. An id begins with one of: ${known}.`,
    unknownOption: (option: string, known: string) => `“${option}” is not an option. The options are: ${known}.`,
    repeatedOption: (option: string) => `The option “${option}” is given twice.`,
    noStart: 'The start is missing.',
    noGoal: 'The goal is missing.',
    textTooLong: (most: number) => `This text is too long: the limit is ${figure(most)} characters.`,
    noRoute: 'No route was found in this text. It can be positions, such as “3 7 0”, or moves, as arrows or sentences.',
    unreadLine: (line: number) => `Line ${line} was not understood.`,
    missingStep: (line: number) => `Line ${line} is more than one move on. Is a step missing before it?`,
    secondRoute: (line: number) => `Line ${line} seems to begin a second solution, though the first has not won.`,
    strayPosition: (line: number, text: string) =>
      `Line ${line}: “${text}” does not follow from the lines beside it by one move. Is it mistyped?`,
    contradiction: (line: number, text: string) => `Line ${line}: “${text}” is not what the moves so far lead to.`,
    illegalMove: (line: number, text: string) =>
      `Line ${line}: “${text}” is not a move that can be made at that point.`,
    unclearMove: (line: number, text: string) =>
      `Line ${line}: “${text}” could be more than one move. Give both of its ends by number, like 1→2.`,
    unreachable: (line: number, text: string) =>
      `Line ${line}: “${text}” cannot be reached from the position before it.`,
    gapTooWide: (line: number, text: string, most: number) =>
      `Line ${line}: “${text}” was not found within a search of ${figure(most)} positions. Add some steps before it.`,
  },
  ja: {
    linkTooLong: (most) => `リンクが長すぎます。上限は${figure(most)}文字です。`,
    unknownPage: (path) => `「${path}」というページはありません。`,
    idTooLong: (most) => `問題のIDが長すぎます。上限は${figure(most)}文字です。`,
    unknownFamily: (name, known) => `「${name}」という種類のパズルはありません。IDの先頭は ${known} のどれかです。`,
    unknownOption: (option, known) => `「${option}」というオプションはありません。使えるのは ${known} です。`,
    repeatedOption: (option) => `オプション「${option}」が重複しています。`,
    noStart: '最初の状態がありません。',
    noGoal: '目標がありません。',
    textTooLong: (most) => `文字数が多すぎます。上限は${figure(most)}文字です。`,
    noRoute:
      '手順が見つかりません。読めるのは、局面（1行に1つ、または矢印でつないだもの）か、手（矢印、または日本語・英語・中国語の文）です。',
    unreadLine: (line) => `${line}行目が読み取れません。`,
    missingStep: (line) => `${line}行目には1手では着けません。その前の手が抜けていませんか？`,
    secondRoute: (line) => `${line}行目から別の解答が始まるようですが、最初の解答は目標に着いていません。`,
    strayPosition: (line, text) =>
      `${line}行目：「${text}」は前後の行と1手でつながりません。書き間違いではありませんか？`,
    contradiction: (line, text) => `${line}行目：「${text}」は、そこまでの手の結果と合いません。`,
    illegalMove: (line, text) => `${line}行目：「${text}」は、その局面ではできない手です。`,
    unclearMove: (line, text) =>
      `${line}行目：「${text}」に当てはまる手が複数あります。1→2のように番号で書いてください。`,
    unreachable: (line, text) => `${line}行目：「${text}」には、その前の局面からたどり着けません。`,
    gapTooWide: (line, text, most) =>
      `${line}行目：${figure(most)}局面を調べても「${text}」が見つかりません。途中の手を足してください。`,
  },
  zh: {
    linkTooLong: (most) => `链接太长，上限是${figure(most)}个字符。`,
    unknownPage: (path) => `没有“${path}”这个页面。`,
    idTooLong: (most) => `题目编号太长，上限是${figure(most)}个字符。`,
    unknownFamily: (name, known) => `没有“${name}”这类谜题。编号应以 ${known} 之一开头。`,
    unknownOption: (option, known) => `没有“${option}”这个选项。可用的选项有 ${known}。`,
    repeatedOption: (option) => `选项“${option}”重复了。`,
    noStart: '缺少初始状态。',
    noGoal: '缺少目标。',
    textTooLong: (most) => `文字太长，上限是${figure(most)}个字符。`,
    noRoute: '没有找到解法。可以写局面（每行一个或用箭头连接），也可以写走法（用箭头，或中文、英文、日文的句子）。',
    unreadLine: (line) => `第${line}行没有读懂。`,
    missingStep: (line) => `第${line}行不是一步能走到的，前面是不是漏了步骤？`,
    secondRoute: (line) => `第${line}行像是另一种解法的开头，可是第一种还没有达到目标。`,
    strayPosition: (line, text) => `第${line}行：“${text}”与前后的行不是一步之差，是不是写错了？`,
    contradiction: (line, text) => `第${line}行：“${text}”与此前各步的结果不符。`,
    illegalMove: (line, text) => `第${line}行：在当时的局面下，不能走“${text}”。`,
    unclearMove: (line, text) => `第${line}行：“${text}”可能指不止一种走法，请像1→2这样用编号写明。`,
    unreachable: (line, text) => `第${line}行：从上一个局面走不到“${text}”。`,
    gapTooWide: (line, text, most) => `第${line}行：搜索了${figure(most)}个局面仍未找到“${text}”，请补上一些中间步骤。`,
  },
});

/** The shared words together with one family's own. */
export function faultWordsWith<Own extends object>(
  own: Dictionary<Own> | undefined,
  language: Language,
): (typeof FAULT_WORDS)['en'] & Own {
  return { ...FAULT_WORDS[language], ...(own?.[language] as Own) };
}

declare module '../core/result' {
  interface FaultWords {
    shared: (typeof FAULT_WORDS)['en'];
  }
}
