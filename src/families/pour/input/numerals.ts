import { sum } from '../../../core/numbers';

const UNIT_SPELLINGS = [
  'lit(?:re|er)s?|ltrs?|l|リットル|公升|升|sh[oō]',
  'millilit(?:re|er)s?|ml|cc|毫升|ミリリットル',
  'centilit(?:re|er)s?|cl',
  'decilit(?:re|er)s?|dl|デシリットル',
  'gallons?|gals?|ガロン|加仑|加侖',
  'quarts?|qts?|夸脱',
  'pints?|pts?|品脫|品脱',
  'ounces?|(?:fl\\.? ?)?oz|盎司',
  'cups?|杯',
  'kilos?|kilograms?|kg|千克|公斤|キロ',
  'grams?|g|克',
  'units?',
  '斗',
  '合',
  '斤',
  '两',
];

/** One pattern for each known unit, matching at the head of a text. */
export const UNITS = UNIT_SPELLINGS.map((spelling) => new RegExp(`^[ -]?(${spelling})(?![a-wyz])(?:\\.(?!\\d))?`, 'i'));

/** The source of a pattern for any known unit, as it follows a number. */
export const ANY_UNIT = `[ -]?(?:${UNIT_SPELLINGS.join('|')})(?![a-wyz])`;

const DIGITS = '〇一二三四五六七八九';
const POWERS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 };
/** Before any other character a numeral is part of a word, as in 一度 or 十分. */
const KANJI_NUMBER =
  /(?:[〇零一二三四五六七八九十百]|(?<!\d)千(?!克)){1,12}(?=[升斗合斤两兩公毫加品盎千克枡桝個个つ本只人号號番步手ずとや和与リ]|杯(?!に)|[^\p{sc=Han}\p{sc=Hiragana}]|$)|(?<![\d一二三四五六七八九十])[两兩](?=[升斤个個只])/gu;

function kanjiValue(numeral: string): number {
  let [total, digits] = [0, 0];
  for (const character of numeral.replace(/[两兩]/, '二').replaceAll('零', '〇')) {
    if (character in POWERS) [total, digits] = [total + (digits || 1) * POWERS[character], 0];
    else digits = digits * 10 + DIGITS.indexOf(character);
  }
  return total + digits;
}

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const WORD_VALUES = new Map([
  ...SMALL.split(' ').map((word, value) => [word, value] as const),
  ...['twenty', 'thirty', 'forty', 'fifty'].map((word, index) => [word, 20 + 10 * index] as const),
]);
const WORDS = [...WORD_VALUES.keys()].join('|');
/** The "one" of "the small one" is no number. */
const ENGLISH_NUMBER = new RegExp(
  `\\b(?!(?<=[a-z] )(?<!and )one\\b(?!${ANY_UNIT}))(?:(?:twen|thir|for|fif)ty-)?(?:${WORDS})\\b`,
  'gi',
);

function englishValue(words: string): number {
  return sum(
    words
      .toLowerCase()
      .split('-')
      .map((word) => WORD_VALUES.get(word) ?? Number.NaN),
  );
}

/** Writes 三十二升 as 32升, and "twenty-four" as 24. */
export function withDigits(text: string): string {
  return text
    .replace(KANJI_NUMBER, (numeral) => String(kanjiValue(numeral)))
    .replace(ENGLISH_NUMBER, (words) => String(englishValue(words)));
}

/** A 斗 is ten 升, so 1斗2升 is written 12升. */
export function inSho(text: string): string {
  return text.replace(/(?<![\d.])(\d)斗(?:(\d)升)?/g, (_, to, sho = '0') => `${10 * Number(to) + Number(sho)}升`);
}
