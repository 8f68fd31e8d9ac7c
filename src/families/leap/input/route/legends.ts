import type { Position } from '../../../../core/puzzle';
import { hasAny, tokensOf, VERBS } from '../../../../reader/tokens';
import { BLACK, EMPTY, isNumbered, SYMBOLS } from '../../rules/setup';
import type { Word } from './words';

/** The piece that each of the writer's symbols stands for. */
export type Legend = ReadonlyMap<string, number>;

/** Boards are looked for among this many words, and in this many alphabets. */
const SAMPLE = 2000;
const MOST_ALPHABETS = 2;
const GAP_MARK = /^[-_*0.o□空]+$/;

function countOf<Item>(items: readonly Item[], item: Item): number {
  return items.filter((other) => other === item).length;
}

function profileOf<Item>(items: readonly Item[]): string {
  return [...new Set(items)]
    .map((item) => countOf(items, item))
    .sort()
    .join();
}

/** The symbols of as many words, ending with this one, as make up a board; null if they do not come out even. */
export function boardEndingAt(
  words: readonly Word[],
  end: number,
  size: number,
  spansLines: boolean,
): { first: number; symbols: string[] } | null {
  let [first, count] = [end + 1, 0];
  while (count < size && first > 0 && (spansLines || words[first - 1].line === words[end].line))
    count += words[--first].symbols.length;
  return count === size ? { first, symbols: words.slice(first, end + 1).flatMap((word) => word.symbols) } : null;
}

/** A board of the text for each of its commonest alphabets: symbols that come in the same numbers as the pieces. */
export function sampleBoards(words: readonly Word[], start: Position, spansLines: boolean): string[][] {
  const profile = profileOf(start);
  const alphabets = new Map<string, { symbols: string[]; times: number }>();
  for (let end = 0; end < Math.min(words.length, SAMPLE); end++) {
    const symbols = boardEndingAt(words, end, start.length, spansLines)?.symbols;
    if (!symbols || isProse(symbols) || !(profileOf(symbols) === profile || namesEachFrog(symbols, start))) continue;
    const key = symbols.toSorted().join();
    const seen = alphabets.get(key) ?? { symbols, times: 0 };
    alphabets.set(key, { ...seen, times: seen.times + 1 });
  }
  const commonest = [...alphabets.values()].sort((one, other) => other.times - one.times);
  return commonest.slice(0, MOST_ALPHABETS).map(({ symbols }) => symbols);
}

/** A verb makes a sentence. So do many different symbols, unless they are the notation's or one marks a gap. */
function isProse(symbols: readonly string[]): boolean {
  if (hasAny(tokensOf(symbols.join(' ')), ...VERBS)) return true;
  const marksGap = symbols.some((symbol) => symbol !== 'o' && GAP_MARK.test(symbol));
  return new Set(symbols).size > 3 && !marksGap && !symbols.every((symbol) => SYMBOLS.includes(symbol));
}

/** Whether these are the start with a name for every frog, as in "123_456". */
function namesEachFrog(symbols: readonly string[], start: Position): boolean {
  return symbols.every((symbol, cell) =>
    start[cell] === EMPTY ? GAP_MARK.test(symbol) : countOf(symbols, symbol) === 1,
  );
}

/** Each way to match a board's symbols with the pieces. */
export function legendsOf(symbols: readonly string[], start: Position): Legend[] {
  const asStart: Legend[] = namesEachFrog(symbols, start)
    ? [new Map(symbols.map((symbol, cell) => [symbol, start[cell]]))]
    : [];
  const wearsIt = (symbol: string): boolean => start.some((piece) => isNumbered(piece) && SYMBOLS[piece] === symbol);
  const alphabet = [...new Set(symbols)];
  const free = alphabet.filter((symbol) => !wearsIt(symbol));
  if (free.length > 4) return asStart;
  let legends = [new Map(alphabet.filter(wearsIt).map((symbol) => [symbol, SYMBOLS.indexOf(symbol)]))];
  for (const symbol of free) {
    const pieces = [...new Set(start)].filter((piece) => countOf(start, piece) === countOf(symbols, symbol));
    legends = legends.flatMap((legend) =>
      pieces
        .filter((piece) => ![...legend.values()].includes(piece))
        .map((piece) => new Map(legend).set(symbol, piece)),
    );
  }
  return legends.length > 0 ? legends : asStart;
}

/** A legend is unusual if it makes a frog of "_", or a black frog of a white sign or of the notation's "A". */
export function rarityOf(legend: Legend): number {
  const entries = [...legend];
  if (entries.every(([symbol]) => SYMBOLS.includes(symbol)) && legend.has('o')) {
    return entries.every(([symbol, piece]) => SYMBOLS[piece] === symbol) ? 0 : 2;
  }
  if (entries.some(([symbol, piece]) => /^[W白○]$/.test(symbol) && piece === BLACK)) return 2;
  const marks = entries.filter(([symbol]) => GAP_MARK.test(symbol));
  return marks.length > 0 && marks.every(([, piece]) => piece !== EMPTY) ? 2 : 0;
}
