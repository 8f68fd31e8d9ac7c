import { range } from '../core/numbers';
import { excerpt } from '../core/result';
import type { Line, Piece } from '../core/route/reading';
import { plainText } from '../core/text';
import { hasAny, tokensOf, VERBS } from './tokens';

export function pieceOf(line: Line): Piece {
  return { ...line, words: line.text.match(/\p{L}+/gu)?.length ?? 0 };
}

/** One word beside a position is only its caption, unless it is a verb. */
export function isProse({ words, written }: Piece): boolean {
  return words > 1 || (words === 1 && hasAny(tokensOf(written.slice(0, 200)), ...VERBS));
}

export function placesOf({ place, lastPlace = place }: Piece): number[] {
  return range(lastPlace - place + 1).map((more) => place + more);
}

/** A piece for a message to quote. If it was respelt on the way, the player is shown the line as it was written. */
export function quoteOf({ text, written }: Line): string {
  return excerpt((plainText(written).includes(text.trim()) ? text : written).trim());
}
