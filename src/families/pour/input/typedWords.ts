import { plainText } from '../../../core/text';
import { ANY_UNIT, inSho, withDigits } from './numerals';

/** A field with its words taken off, or turned into the signs of a plain list. */
export interface Reworded {
  readonly list: string;
  /** What the items were called, as in "A: 9, B: 5", in small letters. */
  readonly names: readonly string[];
}

const AMOUNT = `d?\\d+(?:\\.\\d+)?(?:${ANY_UNIT})?半?`;
const VESSEL_WORD =
  '(?:jug|jar|can|bucket|pail|bottle|cask|tub|vessel|container|pitcher|measure|pot|tank|vase|flask)s?|glass(?:es)?';
const NOUN = `\\b(?:${VESSEL_WORD})\\b|(?:入りの?|[の的])?[水油空]?(?:[枡桝升桶樽瓶壺壶罐篓]子?|ます|マス|容器|バケツ|コップ|杯子|葫芦)`;
const LIQUID =
  /(?:\bof )?\b(?:water|oil|wine|milk|juice|beer|cider|vinegar|balsam|liquid)\b|[の的]?(?:[水油酒醋]|牛[奶乳]|ワイン|ジュース)[をが]?/gi;
const COUNTER = '[つ個个本只人份]分?';

/** A name before an amount: "A:9", "jug 1 = 9", "A(9)", "大9". In "10L:7L" the letter is a unit. */
const NAME = new RegExp(
  `(?<=^|[\\s,;、([{"']|\\d(?=[A-Z大中小甲乙丙丁]))((?:${VESSEL_WORD}) ?[a-z\\d]|\\p{L}{1,12}\\d?)["']?(?: ?[:=] ?|(?<=\\b[a-h])\\(|(?<=[大中小甲乙丙丁]) ?)(?=[\\d.?]|d\\d|full|empty)`,
  'giu',
);

const UNIT_AMOUNT = `\\d+(?:\\.\\d+)?${ANY_UNIT}`;

/** The rewritings that turn a field into a plain list, in the order in which they are made. `6×2` is two 6s. */
const REWRITINGS: readonly (readonly [RegExp, string])[] = [
  // Articles go: "a 9-pint can" becomes "9-pint can".
  [/\b(?:an?|the|exactly) (?=\d)|ちょうど|正好/gi, ''],
  // So do the numbers of a list: "1. 8 L 2. 5 L" becomes "8 L 5 L".
  [/^\s*1\. (?=.* 2\. )|(?<=\d\D* )[2-8]\. (?=\d)(?<=^\s*1\. .*)/g, ''],
  // A count before its amount moves behind it: "2 jugs of 5", "2个5升", "2 5-litre jugs", "2 4s".
  [
    new RegExp(`(?<![\\d.])(\\d) ?(?:(?:${VESSEL_WORD}|shares|parts) of |[个只份]|[つ個本]の)(${AMOUNT})`, 'gi'),
    '$2×$1',
  ],
  [new RegExp(`(?<=^|[,;] ?|and )(\\d) (${UNIT_AMOUNT}) (?=(?:${VESSEL_WORD})(?<=s)\\b)`, 'gi'), '$2×$1 '],
  [/(?<![\d.])(\d) (\d+(?:\.\d+)?)['’]?s\b/g, '$2×$1'],
  // A count behind its amount gets its sign: "6升2つ", "8升ずつ4つ", "10升枡が3個".
  [new RegExp(`(?<=[^\\d\\s,;、]|\\d(?=\\D)) ?(?:ずつ|[がを各×])? ?(\\d)${COUNTER}`, 'g'), '×$1 '],
  // The words for vessels go. The 升 of "10升" is no vessel, but its unit.
  [new RegExp(` ?(?!(?<=\\d ?)升)(?:${NOUN})(?: of\\b)?`, 'gi'), ' '],
  // So does what they hold: "6 L of water", "4升水".
  [LIQUID, ' '],
  // "5 × 2" closes up, unless the × stands for any amount, as in "×, × 2".
  [/(?<=[\d\p{L}]) *× ?(?=\d)(?<!(?:^|[,、;]) ?[x×*] ?× ?)/gu, '×'],
  // The number with the unit is the amount: "2×5L" becomes "5L×2".
  [new RegExp(`(?<![\\d.])(\\d)×(${UNIT_AMOUNT})`, 'gi'), '$2×$1'],
];

/** In "3 jugs of 8, 5 and 3" the first number only counts the others. */
function withoutCount(text: string): string {
  const [head, count] =
    new RegExp(`^\\s*([2-8]) ?(?:(?:${VESSEL_WORD})(?: of|:)|[つ个個]の?(?:${NOUN})[:、,]?)`, 'i').exec(text) ?? [];
  const rest = text.slice(head?.length);
  return rest.match(/[\d.]+/g)?.length === Number(count) ? rest : text;
}

/** Takes off the nouns, names and counters with which people state amounts, and writes their numerals as digits. */
export function reworded(typed: string, isInSho: boolean): Reworded {
  const digits = withDigits(plainText(typed));
  const text = withoutCount(isInSho ? inSho(digits) : digits);
  const names = [...text.matchAll(NAME)].map(([, name]) => name.toLowerCase().replace(/^[a-z]+ (?=.$)/, ''));
  const list = REWRITINGS.reduce((soFar, [pattern, plain]) => soFar.replace(pattern, plain), text.replace(NAME, ' '));
  return { list, names };
}
