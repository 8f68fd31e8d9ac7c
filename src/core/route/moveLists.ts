import { type WrittenMove, written } from './moveText';
import type { Line } from './routeText';

/** A letter may lead a number, as in "J1", and 番 or 号 may follow it. */
const NOT_IN_A_LIST = /(?![番号])\p{L}(?!\d)|[_*]/u;

/** The moves of lines that hold nothing but names, `size` names to a move: "1.2-2.3" by twos, "3 5 6 4" by ones. */
export function listedMoves(lines: readonly Line[], names: RegExp, size: 1 | 2): WrittenMove[] {
  const moves: WrittenMove[] = [];
  for (const line of lines) {
    const list = line.text.slice(line.text.lastIndexOf(':') + 1);
    const found: string[] = list.match(names) ?? [];
    // "Moves: 15" is a count.
    if (NOT_IN_A_LIST.test(list.replace(names, '0')) || (found.length === 1 && list !== line.text)) continue;
    if (size === 2 && found.length === 3 && Number(found[0]) === moves.length + 1) found.shift();
    // Pairs in a row show where each ends, as "1 2, 2 3" does and a position's "1 2 2 3" does not.
    const isUnbroken =
      found.length > 3 &&
      new Set(
        list
          .split(names)
          .slice(1, -1)
          .map((mark) => mark.replace(/[\s\p{L}]/gu, '')),
      ).size === 1;
    if (found.length < size || (size === 2 && isUnbroken)) continue;
    for (let index = 0; index < found.length; index += size) {
      const [from, to = null] = found.slice(index, index + size);
      moves.push(written(line, { from, to }));
    }
  }
  // A contest's output begins with its number of moves.
  const isCounted = moves.length > 2 && moves[0].line < moves[1].line && moves[0].text === String(moves.length - 1);
  return isCounted ? moves.slice(1) : moves;
}

/** The lines with each match replaced, for a list that is written in a shorthand. */
export function respelt(lines: readonly Line[], pattern: RegExp, spell: (match: string) => string): Line[] {
  return lines.map(({ line, label, text }) => ({ line, label, text: text.replace(pattern, spell) }));
}
