import { plainText } from '../../core/text';
import { ANY_UNIT, withDigits } from './numerals';

/** A field with its words taken off, or turned into the signs of a plain list. */
export interface Reworded {
  readonly list: string;
  /** What the items were called, as in "A: 9, B: 5", in small letters. */
  readonly names: readonly string[];
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(`\\b(?:${NUMBER_WORDS.join('|')})\\b`, 'gi');

const AMOUNT = `d?\\d+(?:\\.\\d+)?(?:${ANY_UNIT})?半?`;
const VESSEL_WORD =
  '(?:jug|jar|can|bucket|pail|bottle|cask|tub|vessel|container|pitcher|measure|pot|tank)s?|glass(?:es)?';
const NOUN = `\\b(?:${VESSEL_WORD})\\b|(?:入りの?|[の的])?[水油空]?(?:[枡桝升桶樽瓶壺壶罐篓]子?|ます|マス|容器|バケツ|コップ|杯子|葫芦)`;
const COUNTER = '[つ個个本只人份]分?';

const NAME = new RegExp(
  `(?<=^|[\\s,;、([{"']|\\d(?=[A-Z大中小甲乙丙丁]))((?:${VESSEL_WORD}) ?[a-z\\d]|\\p{L}{1,12}\\d?)["']? ?[:=] ?(?=[\\d.?]|d\\d|full|empty)`,
  'giu',
);

/** Each is tried in turn on the whole field. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  // "a 9-pint can", "an 8 L jug"
  [/\b(?:an?|the) (?=\d)/gi, ''],
  // "2 jugs of 5 litres", "2个5升", "2つの5升"
  [
    new RegExp(`(?<![\\d.])(\\d) ?(?:(?:${VESSEL_WORD}|shares|parts) of |[个只份]|[つ個本]の)(${AMOUNT})`, 'gi'),
    '$2×$1',
  ],
  // "2 5-litre jugs"
  [new RegExp(`(?<=^|[,;] ?|and )(\\d) (\\d+(?:\\.\\d+)?${ANY_UNIT}) (?=(?:${VESSEL_WORD})(?<=s)\\b)`, 'gi'), '$2×$1 '],
  // "10升枡", "9-pint can", "jugs of 3 and 5". The 升 of "10升" is its unit.
  [new RegExp(` ?(?!(?<=\\d ?)升)(?:${NOUN})(?: of\\b)?`, 'gi'), '\u0000'],
  // "6升2つ", "8升ずつ4つ", "10升が3個"
  [new RegExp(`(?<=[^\\d\\s,;、]|\\d(?=\\D)) ?(?:ずつ|[がを各×])? ?(\\d)${COUNTER}`, 'g'), '×$1 '],
  // "5 × 2"
  [/(?<=[\d\p{L}]|\0) ?\0? ?× ?(?=\d)(?<!(?:^|[,、;]) ?[x×*] ?× ?)/gu, '×'],
  [/\0/g, ' '],
];

/** Takes off the nouns, names and counters with which people state amounts, and writes their numerals as digits. */
export function reworded(typed: string): Reworded {
  const text = withDigits(plainText(typed)).replace(NUMBER_WORD, (word) =>
    String(NUMBER_WORDS.indexOf(word.toLowerCase())),
  );
  // In "10L:7L:3L" the letters are units.
  const names = [...text.matchAll(NAME)].map(([, name]) => name.toLowerCase().replace(/^[a-z]+ (?=.$)/, ''));
  const list = REWORDINGS.reduce((so, [pattern, plain]) => so.replace(pattern, plain), text.replace(NAME, ' '));
  return { list, names };
}
