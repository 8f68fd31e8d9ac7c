import type { Line } from '../../../../core/route/reading';
import { formatAmount, UNIT } from '../../rules/amount';
import type { PourSetup } from '../../rules/setup';
import { ANY_UNIT, inSho, withDigits } from '../numerals';

const FRACTION = /(?:(?<!\d)(\d{1,9}) ?)?\u2064(\d)⁄(\d)|(?<!\d)(\d{1,9})[升斤]半/g;
/** The full stop in "7 pt. jar" ends no sentence. */
const SHORTENED_UNIT = new RegExp(`(\\d${ANY_UNIT})\\.(?= [a-z])`, 'g');
/** Amounts in brackets, perhaps in bold or with their units; or else any number. */
const TUPLE_OR_NUMBER = new RegExp(`([([](?:[*, ]{0,5}[\\d.]+(?![\\d.])(?:${ANY_UNIT})?){2,8}[* ]*[)\\]])|\\d+`, 'gi');

/** Lines with every number in digits and decimals. Beside 升, a 斗 is ten of them. */
export function inDecimals(lines: readonly Line[]): Line[] {
  const decimal = (_: string, whole = '0', top = '1', bottom = '2', beforeHalf = '0'): string =>
    ` ${Number(whole) + Number(beforeHalf) + Number(top) / Number(bottom)}`;
  const hasSho = lines.some(({ text }) => text.includes('升'));
  return lines.map((line) => {
    const plain = withDigits(line.text.replace(SHORTENED_UNIT, '$1')).replace(FRACTION, decimal);
    return { ...line, text: hasSho ? inSho(plain) : plain };
  });
}

/** The text as it stands, and as each other habit of writing amounts would have it. */
export function spellingsOf({ vessels }: PourSetup, lines: readonly Line[]): (readonly Line[])[] {
  const isWhole = vessels.every(({ capacity }) => capacity % UNIT === 0);
  const isCapacity = (number: string): boolean => vessels.some(({ capacity }) => formatAmount(capacity) === number);
  const packed = new RegExp(`(?<![\\d.])\\d{${vessels.length}}(?!\\.?\\d)`, 'g');
  const habits = [
    // "As 7 - 4 = 3, we have (4, 3)": only what is in brackets.
    (text: string) => text.replace(TUPLE_OR_NUMBER, '$1'),
    // "3/7": an amount over its capacity.
    (text: string) => text.replace(/\/ ?(\d+(?:\.\d+)?)/g, (whole, capacity) => (isCapacity(capacity) ? '' : whole)),
    // "7(3)": an amount after its capacity.
    (text: string) =>
      text.replace(/([\d.]{1,12}) ?\(([\d.]+)\)/g, (whole, capacity, amount) =>
        isCapacity(capacity) ? amount : whole,
      ),
    // "jug 2: 7", "7升枡は4": a number in the vessel's name.
    (text: string) =>
      text.replace(/(?<![\d.])[\d.]{1,12}[-\p{L} ]{0,16}?(?:[:=はに有]|has|holds|contains) ?(?=\d)/gu, ' '),
    // "8→5 3 5 0": the move in a column of its own.
    (text: string) => text.replace(/(?<![\d.])\d{1,7}(?: ?(?:→|->|>) ?\d+|→\p{L}+)|\p{L}{1,9}→\d+/u, ' '),
    // "3 - 5": a dash for an empty vessel.
    (text: string) => text.replace(/(?<=[\s,、|(])[-空](?=[\s,、|)]|$)|^-(?=,)/g, '0'),
    // "240": a digit for each vessel.
    (text: string) => text.replace(packed, (digits) => `(${[...digits].join()})`),
    // "3.7.0", or "2,5; 1,5".
    (text: string) => (isWhole ? text.replace(/(?<=\d)\.(?=\d)/g, ' ') : text.replace(/(?<=\d),(?=\d)/g, '.')),
  ];
  const respelt = habits.map((habit) => lines.map((line) => ({ ...line, text: habit(line.text) })));
  return [lines, ...respelt.filter((other) => other.some(({ text }, index) => text !== lines[index].text))];
}
