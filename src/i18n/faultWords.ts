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
    noPositions: 'No position was found in this text. Put one on each line, or join them with arrows.',
    unreachable: (line: number, text: string) =>
      `Line ${line}: “${text}” cannot be reached from the position before it.`,
    afterGoal: (line: number, text: string) =>
      `Line ${line}: “${text}” comes after the goal, and no move follows the goal.`,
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
    noPositions: '局面が見つかりません。1行に1つずつ書くか、矢印でつないでください。',
    unreachable: (line, text) => `${line}行目：「${text}」には、その前の局面からたどり着けません。`,
    afterGoal: (line, text) => `${line}行目：「${text}」の前に、もう目標に着いています。`,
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
    noPositions: '没有找到局面。请每行写一个，或用箭头连接。',
    unreachable: (line, text) => `第${line}行：从上一个局面走不到“${text}”。`,
    afterGoal: (line, text) => `第${line}行：在“${text}”之前就已经达到目标了。`,
    gapTooWide: (line, text, most) => `第${line}行：搜索了${figure(most)}个局面仍未找到“${text}”，请补上一些中间步骤。`,
  },
});
