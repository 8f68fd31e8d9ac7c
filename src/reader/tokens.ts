import { ARROW } from './lines';
import { type Meaning, VOCABULARY } from './vocabulary';

export interface Token {
  readonly meaning: Meaning | 'number' | 'letter' | 'arrow' | 'backArrow' | 'unknown';
  /** In small letters. For an ordinal, its number. */
  readonly text: string;
}

export const VERBS: readonly Token['meaning'][] = ['topUp', 'fill', 'empty', 'jump', 'slide', 'move'];
const VESSEL_NAMES: readonly Token['meaning'][] = ['outside', 'tub', 'large', 'medium', 'small', 'ordinal', 'it'];
const FROG_NAMES: readonly Token['meaning'][] = ['vacant', 'white', 'black', 'left', 'right'];
export const NAMES: readonly Token['meaning'][] = ['number', 'letter', ...VESSEL_NAMES, ...FROG_NAMES];

const ENTRIES = new Map<string, Token>();
for (const words of Object.values(VOCABULARY)) {
  for (const [meaning, list] of Object.entries(words) as [Meaning, string][]) {
    for (const [index, word] of list.split(', ').entries()) {
      if (word) ENTRIES.set(word, { meaning, text: meaning === 'ordinal' ? String(index + 1) : word });
    }
  }
}

/** A letter of a script that puts spaces between its words. */
const LETTER = '[^\\P{L}\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー]';
const ENTRY = [...ENTRIES.keys()]
  .sort((one, other) => other.length - one.length)
  .map((word) => (/^[a-z]/.test(word) ? `${word}(?!${LETTER})` : word.replace('#', '\\d{1,3}')))
  .join('|');
const PUNCTUATION = '[;:。!?,、.]| - ';
const OTHER_WORD = `${LETTER}+(?:['’]${LETTER}+)?|\\p{L}`;
const tokenFinder = (number: string): RegExp =>
  new RegExp(`(${ENTRY})|(${number})|(${ARROW.source}|>)|(<[-=]|←)|(${PUNCTUATION})|${OTHER_WORD}`, 'gu');
const FINDERS = { whole: tokenFinder('\\d+'), decimal: tokenFinder('\\d+(?:\\.\\d+)?') };

/** Whether "1.2" is one number or two. */
export type Numbers = keyof typeof FINDERS;

/** The letter of "J1", and the article in "a jug": neither is a name. */
const IDLE_LETTER = /\b[A-Za-z](?=\d)|\ba (?=\d|(?!(?:to|in|into|from|with|and|out)\b)[a-z]{2})/g;

function tokenOf([found, entry, number, arrow, backArrow, mark]: RegExpExecArray): Token {
  if (entry) {
    const known = ENTRIES.get(entry.replace(/\d+/, '#')) ?? { meaning: 'unknown', text: entry };
    return { ...known, text: /\d+/.exec(entry)?.[0] ?? known.text };
  }
  if (number) return { meaning: 'number', text: found };
  if (arrow || backArrow) return { meaning: arrow ? 'arrow' : 'backArrow', text: found };
  if (mark) return { meaning: 'and', text: found };
  return { meaning: /^[a-z甲乙丙丁]$/.test(found) ? 'letter' : 'unknown', text: found };
}

export function tokensOf(text: string, numbers: Numbers = 'whole'): Token[] {
  const spaced = text.replace(IDLE_LETTER, '').replace(/(?<=[a-z])(?=[A-Z])|[_\s]+/g, ' ');
  const [finder, small, tokens] = [FINDERS[numbers], spaced.toLowerCase(), [] as Token[]];
  // `matchAll` would copy the long pattern at every call, which takes longer than the search.
  for (let match = finder.exec(small); match; match = finder.exec(small)) tokens.push(tokenOf(match));
  return tokens;
}

export function hasAny(tokens: readonly Token[], ...meanings: readonly Token['meaning'][]): boolean {
  return tokens.some(({ meaning }) => meanings.includes(meaning));
}
